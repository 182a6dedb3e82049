package swar

// Span counts the bytes at the start of text that are from least to most, both ASCII.
func Span(text string, least, most byte) int {
	rest, below, above := text, Ones*uint64(least), Ones*uint64(0x7f-most)
	for len(rest) >= 8 {
		// Nothing is borrowed or carried before the first byte that is out of range.
		if word := Load(rest); ((word-below)|(word+above))&Highs != 0 {
			break
		}
		rest = rest[8:]
	}
	for rest != "" && rest[0]-least <= most-least {
		rest = rest[1:]
	}
	return len(text) - len(rest)
}

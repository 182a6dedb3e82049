package swar

// Mask has a bit for each of the first 64 bytes of text that is c, the first
// byte's lowest.
func Mask(text string, c byte) (mask uint64) {
	n := min(len(text), 64)
	if n < 8 {
		for i := range n {
			if text[i] == c {
				mask |= 1 << i
			}
		}
		return mask
	}
	for i := 0; i < n-8; i += 8 {
		mask |= Pack(Equal(Load(text[i:i+8]), c)) << (i & 63)
	}
	// The last eight bytes may overlap those before, which does no harm.
	return mask | Pack(Equal(Load(text[n-8:n]), c))<<((n-8)&63)
}

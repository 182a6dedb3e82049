package letters

import (
	"fmt"
	"strings"
	"testing"
)

func ExampleRead() {
	fmt.Println(Read(`
#..#..###
#..#...#.
####...#.
#..#...#.
#..#...#.
#..#..###`))
	// Output: HI true
}

func TestEveryLetter(t *testing.T) {
	for letters, font := range map[string]string{smallLetters: smallFont, largeLetters: largeFont} {
		for name, style := range map[string]*strings.Replacer{
			"as drawn":         strings.NewReplacer(),
			"touching":         strings.NewReplacer(" ", ""),
			"blocks on blanks": strings.NewReplacer("#", "█", ".", " "),
			"digits":           strings.NewReplacer("#", "1", ".", "0", " ", "0"),
			"wide, with CRLF":  strings.NewReplacer("#", "##", ".", "  ", " ", "  ", "\n", "\r\n"),
			"indented":         strings.NewReplacer("\n", "\n   "),
		} {
			if got, ok := Read(style.Replace(font + "\n")); got != letters || !ok {
				t.Errorf("%s: got %q, %v; want %s", name, got, ok, letters)
			}
		}
	}
}

func TestNoGuess(t *testing.T) {
	for _, picture := range []string{
		"", "42", "...\n...", strings.Replace(smallFont, ".", "#", 1), smallFont + "\n#", smallFont[:strings.LastIndex(smallFont, "\n")],
		strings.Repeat("#\n", 40), smallFont + "\nx", smallFont + "\né",
	} {
		if got, ok := Read(picture); ok {
			t.Errorf("got %q for:\n%s", got, picture)
		}
	}
}

package scan

import (
	"fmt"
	"math"
	"testing"
)

// readMove reads lines such as "move a1 by -3, x=7".
func readMove(text string) (string, error) {
	s := New(text)
	var moves []string
	for s.More() {
		s.Expect("move ")
		name := s.Word("a name")
		s.Expect(" by ")
		by := s.Int()
		s.Expect(", ")
		axis := s.OneOf("xy", "an axis")
		s.Expect("=")
		moves = append(moves, fmt.Sprint(name, " ", by, axis, s.IntIn(-5, 9, "a place")))
		s.EndLine()
	}
	return fmt.Sprint(moves), s.Err()
}

func TestScanner(t *testing.T) {
	for text, want := range map[string]string{
		"move a1 by -3, y=7\n":                          "[a1 -3 1 7]",
		" \n\tmove  a1\tby  3,x = -5 \n\n":              "[a1 3 0 -5]",
		fmt.Sprintf("move a by %d, x=0\n", math.MaxInt): fmt.Sprintf("[a %d 0 0]", math.MaxInt),
		"move a by 0000000000000000000001, x=1\n":       "[a 1 0 1]",
		"\nmovea by 1, x=1\n":                           `line 2: want "move", got "movea by 1, x=1"`,
		"move ? by 1, x=1\n":                            `line 1: want a name, got "? by 1, x=1"`,
		"move a by - 1, x=1\n":                          `line 1: want a number, got "- 1, x=1"`,
		"move a by 1, z=1\n":                            `line 1: want an axis, got "z=1"`,
		"move a by 1, x=10\n":                           `line 1: want a place from -5 to 9, got "10"`,
		"move a by 1, x=18446744073709551617\n":         `line 1: want a place from -5 to 9, got "18446744073709551617"`,
		"move a by 1, x=\n":                             "line 1: want a place from -5 to 9, got the end of the line",
		"move a by 1, x=1 and so on, and on, and on\n":  `line 1: want the end of the line, got "and so on, and on, and o…"`,
	} {
		got, err := readMove(text)
		if err != nil {
			got = err.Error()
		}
		if got != want {
			t.Errorf("%q gives %s, want %s", text, got, want)
		}
	}
}

func TestListsRunsAndKeywords(t *testing.T) {
	for text, want := range map[string]string{
		"on #.# 1 -2  3 | 4, 5,6": "0 #.# [1 -2 3] [4 5 6]",
		"one\t. 7|8":              "1 . [7] [8]",
		"turn  off # 7 | 8 \n":    "2 # [7] [8]",
		"once # 7 | 8":            `line 1: want one of ["on" "one" "turn off"], got "once # 7 | 8"`,
		"on x":                    `line 1: want lights, got "x"`,
		"on # 1-2 | 3":            `line 1: want "|", got "-2 | 3"`,
		"on # 1 | 3,":             "line 1: want a digit from 0 to 9, got the end of the input",
		"on # 1 | 3,10":           `line 1: want a digit from 0 to 9, got "10"`,
	} {
		s := New(text)
		verb, lights, left := s.Keyword("on", "one", "turn off"), s.Run("#.", "lights"), s.List(" ", -9, 9, "a step")
		s.Expect("|")
		got := fmt.Sprint(verb, " "+lights+" ", left, s.List(",", 0, 9, "a digit"))
		if s.End(); s.Err() != nil {
			got = s.Err().Error()
		}
		if got != want {
			t.Errorf("%q gives %s, want %s", text, got, want)
		}
	}
}

func TestEachRunHasItsOwnBytes(t *testing.T) {
	s := New("abba 0110 ab01")
	got := []string{s.Run("ab", "letters"), s.Run("01", "bits"), s.Run("ab", "letters"), s.Rest()}
	if want := "[abba 0110 ab 01]"; fmt.Sprint(got) != want || s.Err() != nil {
		t.Errorf("got %v and %v, want %s", got, s.Err(), want)
	}
}

func TestSingleReads(t *testing.T) {
	for _, test := range []struct {
		read       func(*Scanner) int
		text, want string
	}{
		{(*Scanner).Uint, "\t 12", "12"},
		{(*Scanner).Uint, "-0", `line 1: want a number without a sign, got "-0"`},
		{(*Scanner).Uint, "9223372036854775808", `line 1: want a number that fits in 64 bits, got "9223372036854775808"`},
		{func(s *Scanner) int { return s.IntIn(3, 9, "a size") }, "2", `line 1: want a size from 3 to 9, got "2"`},
		{func(s *Scanner) int { return s.OneOf("aba", "a letter") }, "a", "0"},
		{(*Scanner).Int, "\t-12", "-12"},
		{(*Scanner).Int, "-9223372036854775807", "-9223372036854775807"},
		{(*Scanner).Int, "-", `line 1: want a number, got "-"`},
	} {
		s := New(test.text)
		got := fmt.Sprint(test.read(s))
		if s.Err() != nil {
			got = s.Err().Error()
		}
		if got != test.want {
			t.Errorf("%q gives %s, want %s", test.text, got, test.want)
		}
	}
}

package fair

import "testing"

func TestChecks(t *testing.T) {
	for name, c := range map[string]struct {
		check        func(string) error
		fair, unfair []string
	}{
		"Text":     {func(s string) error { return Text(s, `a\n|b\n`) }, []string{"a\n", "b\n"}, []string{"a\nb\n", "xb\n"}},
		"Lines":    {func(s string) error { return Lines(s, 2, Number) }, []string{"0\n10\n"}, []string{"1\n", "1\n01\n", "1\n\n1\n", "1\n1 \n"}},
		"Map":      {func(s string) error { return Map(s, ".#") }, []string{".#.\n###\n"}, []string{"..\n.\n", ".x.\n", "\n"}},
		"Walled":   {Walled, []string{"####\n#..#\n####\n"}, []string{"#.#\n#.#\n###\n", "###\n..#\n###\n", "###\n#..\n###\n", "###\n#.#\n#.#\n"}},
		"HasEach":  {func(s string) error { return Want(HasEach(s, "ab"), "both") }, []string{"bca"}, []string{"aa", "b"}},
		"Distinct": {func(s string) error { return Want(Distinct([]byte(s)), "no repeat") }, []string{"", "abc"}, []string{"aba"}},
		"Repeats":  {func(s string) error { return Want(Repeats([]byte(s)) == 2, "two") }, []string{"abab", "aaa"}, []string{"aab", "aaaa"}},
		"Square":   {func(s string) error { return Square(s, ".", 2) }, []string{"..\n..\n"}, []string{".\n", "..\n", "..\n..\n..\n", "..\n.x\n"}},
	} {
		for _, text := range c.fair {
			if err := c.check(text); err != nil {
				t.Errorf("%s(%q): %v", name, text, err)
			}
		}
		for _, text := range c.unfair {
			if c.check(text) == nil {
				t.Errorf("%s(%q) passes", name, text)
			}
		}
	}
}

func TestLinesNamesTheLineAndNoPattern(t *testing.T) {
	const want = "a real input has only lines of the form in which the site writes them, unlike line 2"
	if err := Lines("1\n 2\n3\n", 1, Number); err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
}

func TestPadded(t *testing.T) {
	for _, c := range []struct {
		text   string
		margin int
		want   string
	}{
		{"a\nbcd\n\n e\n", 0, "a  \nbcd\n   \n e \n"},
		{"a  \nbcd\n e\n", 0, "a  \nbcd\n e \n"},
		{"a\nbc\n", 1, "a  \nbc \n   \n"},
		{"a  \nbc\n", 1, "a  \nbc \n   \n"},
		{"a  \nbc \n", 1, "a  \nbc \n"},
		{"a \nbcd\ne\n", 0, "a \nbcd\ne\n"},
		{"a \nbcd\n", 0, "a \nbcd\n"},
		{"abc\nd \n", 0, "abc\nd \n"},
	} {
		if got := Padded(c.text, c.margin); got != c.want {
			t.Errorf("Padded(%q, %d) = %q, want %q", c.text, c.margin, got, c.want)
		}
	}
}

package help

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

const trap = "[[traps]]\nname = 'a'\nrule = 'r'\ninput = '1'\ntwin = '2'\n"

func TestParse(t *testing.T) {
	const text = "[hints]\npart2 = ['''\n  Which\n  way?''']\n" + trap +
		"[[traps]]\nname = 'b'\npart = 2\nrule = 's'\ninput = '''\n x\ny\n'''\ntwin = 'z'\nparams = {n = 3}\n"
	a := Trap{Name: "a", Rule: "r", Input: "1\n", Twin: "2\n"}
	b := Trap{Name: "b", Part: 2, Rule: "s", Input: " x\ny\n", Twin: "z\n", Params: map[string]int{"n": 3}}
	for _, saved := range []string{text, "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n")} {
		f, err := Parse(saved)
		if diff := cmp.Diff(File{[2][]string{1: {"Which way?"}}, []Trap{a, b}}, f); err != nil || diff != "" {
			t.Errorf("%v\n%s", err, diff)
		}
		if diff := cmp.Diff([][]Trap{{a}, {a, b}}, [][]Trap{f.TrapsOf(1), f.TrapsOf(2)}); diff != "" {
			t.Error(diff)
		}
	}
}

func TestRefusals(t *testing.T) {
	for text, want := range map[string]string{
		"[hints]\npart3 = []":                      "unknown key hints.part3",
		trap + "sentence = 'x'":                    "unknown key traps.sentence",
		"[hints]\npart1 = 'one'":                   "line 2",
		"[hints]\npart2 = ['a', ' ']":              "hint 2 of part 2 is empty",
		trap + "part = 3":                          "trap 1: want part 1 or 2",
		trap + trap:                                `trap 2: the name "a" is taken`,
		strings.Replace(trap, "'2'", "'1'", 1):     "the same as the input",
		strings.Replace(trap, "twin = '2'", "", 1): "want a name, a rule, an input and a twin",
	} {
		if _, err := Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q for:\n%s", err, want, text)
		}
	}
}

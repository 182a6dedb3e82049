package daytest

import (
	"flag"
	"os"
)

var update = flag.Bool("update", false, "rewrite generated examples")

// Generated checks that an example is what the day's generator makes. With
// -update it writes the file first.
func (d Day) Generated(example, text string) {
	d.t.Helper()
	if *update {
		if err := os.WriteFile(d.path(example), []byte(text), 0o644); err != nil {
			d.t.Fatal(err)
		}
	}
	if d.Example(example) != text {
		d.t.Errorf("%s differs from the generator's output; rewrite it with: go test . -update", d.path(example))
	}
}

package grid

import (
	"fmt"
	"testing"
)

var maze = Format{Cells: ".S", Want: `"." or "S"`, Border: '#', Margin: 2}

func TestParse(t *testing.T) {
	g, err := maze.Parse("... \n\n.S.\n")
	if err != nil {
		t.Fatal(err)
	}
	if want := "############...##.S.##############"; string(g.Cells) != want {
		t.Errorf("cells = %s, want %s", g.Cells, want)
	}
	start, err := g.FindOne('S', "start")
	if x, y := g.XY(start); err != nil || x != 1 || y != 1 {
		t.Errorf("the start is at %d, %d (%v), want 1, 1", x, y, err)
	}
}

func TestErrorsCountEmptyLines(t *testing.T) {
	for text, want := range map[string]string{
		"..\n\n.\n":           "line 3: want a row of 2 cells, like the first, got 1",
		"\n.........x\n":      `line 2: want "." or "S", got "x" in column 10`,
		"S.\n \n..\n.S\n..\n": "line 4: want one start on the map, got a second",
		"..\n..\n":            "line 2: want one start on the map, got none",
	} {
		g, err := maze.Parse(text)
		if err == nil {
			_, err = g.FindOne('S', "start")
		}
		if fmt.Sprint(err) != want {
			t.Errorf("%q gives %v, want %s", text, err, want)
		}
	}
}

package flat

import (
	"fmt"
	"slices"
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

func TestACellListedTwiceHidesNoStray(t *testing.T) {
	twice := Format{Cells: "..", Want: `"."`}
	if _, err := twice.Rows(".x\n"); fmt.Sprint(err) != `line 1: want ".", got "x" in column 2` {
		t.Errorf("got %v", err)
	}
}

func TestParseMarked(t *testing.T) {
	g, marks, err := maze.ParseMarked(".x\n\no.\n", "ox", '.')
	if want := []Mark{{g.Index(1, 0), 'x'}, {g.Index(0, 1), 'o'}}; err != nil || !slices.Equal(marks, want) {
		t.Fatalf("got marks %v, %v; want %v", marks, err, want)
	}
	if want := "##########..##..############"; string(g.Cells) != want {
		t.Errorf("cells = %s, want %s", g.Cells, want)
	}
	_, hidden := g.FindOne('S', "start")
	_, _, stray := maze.ParseMarked("x?\n", "ox", '.')
	for want, err := range map[string]error{
		`line 3: want the map without its marks, got "o" in column 1, which is odd`:                         g.MarkError(marks[1], "which is odd"),
		"line 3: want one start on the map, got none; a mark may hide it, so use the map without its marks": hidden,
		`line 1: want "." or "S", got "?" in column 2`:                                                      stray,
	} {
		if fmt.Sprint(err) != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

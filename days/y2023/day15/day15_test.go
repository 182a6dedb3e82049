package day15

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/sleigh/sleigh/days/internal/daytest"
	"github.com/sleigh/sleigh/days/kit/combo"
	"github.com/sleigh/sleigh/days/kit/read"
)

func TestGenerator(t *testing.T) {
	day := daytest.New(t)
	day.Generates()
	day.Unfair("ab=1,\ncd-", 1, "the form")
	day.Unfair("word", 1, "the form")
}

// The check has no boxes: one list keeps all lenses in the order of their coming.
func TestAgainstOneList(t *testing.T) {
	day := daytest.New(t)
	slowHash := func(text string) (h int) {
		for _, c := range text {
			h = (h + int(c)) * 17 % 256
		}
		return h
	}
	for size := 1; size < 40; size++ {
		text := day.Generate(0, size)
		var order []string
		focal, hashes := map[string]int{}, 0
		for _, step := range read.Fields(text, ",") {
			hashes += slowHash(step)
			label, digit, put := strings.Cut(strings.TrimSuffix(step, "-"), "=")
			if focal[label], _ = strconv.Atoi(digit); !put {
				order = slices.DeleteFunc(order, func(l string) bool { return l == label })
			} else if !slices.Contains(order, label) {
				order = append(order, label)
			}
		}
		power, filled := 0, map[int]int{}
		for _, label := range order {
			box := slowHash(label)
			filled[box]++
			power += (box + 1) * filled[box] * focal[label]
		}
		daytest.Want(day, text, 1, hashes)
		daytest.Want(day, text, 2, power)
	}
}

func TestEdges(t *testing.T) {
	day := daytest.New(t)
	daytest.Want(day, "A", 1, 65*17%256)
	daytest.Want(day, "a\n=2\n,b-", 2, (97*17%256+1)*2)
	for _, step := range []string{"a", "=1", "-", "a=0", "a=10", "a-1", "a=", "1-"} {
		day.Fails("a=1,"+step, 2, "step 2 is not a label")
	}
	// These labels end in the same eight letters, and share a box.
	twins := [2]string{"aqcdefghij", "qacdefghij"}
	daytest.Want(day, fmt.Sprintf("%s=1,%s=2,%[1]s=3", twins[0], twins[1]), 2, (int(hash(twins[0]))+1)*(3+2*2))
	var crowd []string
	for letters := range combo.Product([]byte("abcdefghijklmnopqrstuvwxyz"), 4) {
		if hash(string(letters)) == 0 {
			crowd = append(crowd, string(letters)+"=1")
		}
	}
	daytest.Want(day, strings.Join(crowd[:1000], ","), 2, 1000*1001/2)
	day.Fails(strings.Join(crowd[:1001], ","), 2, "more than 1000 lenses")
}

func TestBadInput(t *testing.T) {
	day := daytest.New(t)
	day.Rejects("a-,\n,b-", 2, "a step")
	day.Rejects("a-\n,b-,,c-", 2, "a step")
	day.Rejects(",a-", 1, "a step")
	day.Rejects("a-, b-", 1, "visible ASCII")
	day.Rejects("é-", 1, "visible ASCII")
	day.Rejects("a-,", 1, "a step")
	day.Survives("example")
}

func TestWrapped(t *testing.T) {
	day := daytest.New(t)
	day.Unwraps(day.Generate(1, 10))
}

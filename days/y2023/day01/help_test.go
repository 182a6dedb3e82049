package day01

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/sleigh/sleigh/days/internal/daytest"
	"github.com/sleigh/sleigh/registry"
)

func TestHelp(t *testing.T) { daytest.New(t).Helps(mistaken) }

func mistaken(in registry.Input, part int, mistake string) string {
	line := strings.TrimSpace(in.Text)
	switch mistake {
	case "at-end":
		line = strings.TrimSuffix(line, "x")
	case "overlap-first":
		line = strings.ReplaceAll(line, "one", "1")
	case "false-start":
		line = strings.ReplaceAll(line, "ss", "")
	}
	var digits []int
	for i := 0; i < len(line); i++ {
		d := find(line, i, len(line), part == 2) // one step leaves the line
		named := line[i] > '9'
		if d < 0 || slices.Contains(digits, d) && (mistake == "repeat" || mistake == "repeated-name" && named) {
			continue
		}
		if digits = append(digits, d); named && mistake == "overlap-last" {
			i += len(names[d-1]) - 1
		}
	}
	if mistake == "single" && len(digits) == 1 {
		return strconv.Itoa(digits[0])
	}
	return strconv.Itoa(10*digits[0] + digits[len(digits)-1])
}

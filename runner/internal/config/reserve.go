package config

import (
	"slices"
	"strconv"
	"strings"

	"github.com/BurntSushi/toml"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"github.com/sleigh/sleigh/runner/internal/puzzle"
	"github.com/sleigh/sleigh/runner/internal/text"
)

// Reserve returns a file's content with a table at its end, for the user to fill
// in with a named input's answers. It reports false, and changes nothing, if the
// file mentions the input already or has a form that allows no such table.
func Reserve(raw []byte, key Key) ([]byte, bool) {
	source, err := text.Decode(raw)
	if err != nil || mentions(source, key) {
		return raw, false
	}
	addition := "[" + key.Table() + "]\n# part1 =\n"
	if key.Day != puzzle.LastDay(key.Year) {
		addition += "# part2 =\n"
	}
	if lines := text.UnixLines(source); lines != "" {
		addition = strings.Repeat("\n", max(0, 2-len(lines)+len(strings.TrimRight(lines, "\n")))) + addition
	}
	if strings.Contains(source, "\r\n") {
		addition = strings.ReplaceAll(addition, "\n", "\r\n")
	} else if strings.Contains(source, "\r") {
		addition = strings.ReplaceAll(addition, "\n", "\r")
	}
	// The file's encoding is the one in which the addition reads back.
	for _, e := range []encoding.Encoding{unicode.UTF8, unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)} {
		encoded, _ := e.NewEncoder().Bytes([]byte(addition)) // it is ASCII
		longer := slices.Concat(raw, encoded)
		if decoded, _ := text.Decode(longer); decoded == source+addition {
			if _, err := Parse(FileName, longer); err == nil {
				return longer, true
			}
		}
	}
	return raw, false
}

// mentions also finds a table that is empty, which [Parse] leaves out.
func mentions(source string, key Key) bool {
	var root table
	_, _ = toml.Decode(text.UnixLines(source), &root) // bad TOML mentions nothing
	years, _ := root["answers"].(table)
	days, _ := years[strconv.Itoa(key.Year)].(table)
	for number, v := range days {
		inputs, _ := v.(table)
		if day, _ := puzzle.ParseDay(number); day == key.Day && inputs[string(key.Name)] != nil {
			return true
		}
	}
	return false
}

// Package day04 solves Passport Processing: a passport is a block of key:value fields.
// Part 1 counts those that have the seven required fields, and part 2 those whose
// values also follow a rule for each key.
//
// A passport is an array with a place for each key, so all is O(length). A key that
// is unknown, or comes twice in one passport, is an error.
package day04

import (
	_ "embed"
	"slices"
	"strings"

	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2020, Day: 4, Title: "Passport Processing",
		Solver:   registry.Both(parse, solve),
		Variants: []registry.Variant{{Name: "plain", Solver: registry.Parts(registry.Text, plain1, plain2)}},
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

const (
	birth = iota
	issue
	expiry
	height
	hair
	eyes
	id
	country // the only one that may be missing
)

var (
	keys       = [...]string{"byr", "iyr", "eyr", "hgt", "hcl", "ecl", "pid", "cid"}
	eyeColours = []string{"amb", "blu", "brn", "gry", "grn", "hzl", "oth"}
	// The first two letters of each key have a sum of their own. Any other sum gives birth.
	bySum = [256]uint8{
		'i' + 'y': issue, 'e' + 'y': expiry, 'h' + 'g': height, 'h' + 'c': hair, 'e' + 'c': eyes, 'p' + 'i': id, 'c' + 'i': country,
	}
)

// A passport has "" for a missing field.
type passport [len(keys)]string

func parse(in registry.Input) ([]passport, error) {
	s, passports := scan.New(in.Text), make([]passport, 0, strings.Count(in.Text, "\n\n")+1)
	for s.More() {
		var p passport
		for ; s.MoreInLine(); s.EndLine() {
			for s.MoreInLine() {
				p.readField(s)
			}
		}
		passports = append(passports, p)
	}
	return passports, s.Err()
}

func (p *passport) readField(s *scan.Scanner) {
	rest, end := s.Rest(), 0
	for end < len(rest) && rest[end] > ' ' {
		end++
	}
	switch k := bySum[rest[0]+rest[min(1, len(rest)-1)]]; {
	case end <= len("key:") || rest[:3] != keys[k] || rest[3] != ':':
		s.Want("a field, as key:value with a key from " + strings.Join(keys[:], ", "))
	case p[k] != "":
		s.Want("a key that this passport does not have yet")
	default:
		p[k] = rest[len("key:"):end]
		s.Skip(end)
	}
}

func solve(passports []passport) (complete, valid int, _ error) {
	for i := range passports {
		if p := &passports[i]; !slices.Contains(p[:country], "") {
			complete++
			if p.isValid() {
				valid++
			}
		}
	}
	return complete, valid, nil
}

func (p *passport) isValid() bool {
	return within(p[birth], "1920", "2002", "") &&
		within(p[issue], "2010", "2020", "") &&
		within(p[expiry], "2020", "2030", "") &&
		(within(p[height], "150", "193", "cm") || within(p[height], "59", "76", "in")) &&
		p[hair][0] == '#' && consists(p[hair][1:], 6, 16) &&
		slices.Contains(eyeColours, p[eyes]) &&
		consists(p[id], 9, 10)
}

// within reports whether value is a number from low to high, and then the unit.
// Numbers with equally many digits compare as their texts do.
func within(value, low, high, unit string) bool {
	number, hasUnit := strings.CutSuffix(value, unit)
	return hasUnit && consists(number, len(low), 10) && low <= number && number <= high
}

// consists reports whether value is n digits of a base, with small letters for those beyond 9.
func consists(value string, n int, base rune) bool {
	isOther := func(c rune) bool { return uint(c-'0') >= 10 && uint(c-'a') >= uint(base-10) }
	return len(value) == n && !strings.ContainsFunc(value, isOther)
}

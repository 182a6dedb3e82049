package day04

import (
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/sleigh/sleigh/days/internal/fair"
	"github.com/sleigh/sleigh/days/internal/invent"
	"github.com/sleigh/sleigh/registry"
)

// generate makes passports of which many lack a field, or have a value that only just fails.
func generate(r *rand.Rand, size int) string {
	blocks := make([]string, invent.Count(size, 2, 280))
	for i := range blocks {
		p := inventPassport(r, false)
		switch k := r.IntN(country); r.IntN(5) {
		case 0:
			p[k] = ""
		case 1, 2:
			p[k] = inventPassport(r, true)[k]
		}
		for _, k := range r.Perm(len(keys)) {
			if p[k] != "" {
				blocks[i] += keys[k] + ":" + p[k] + invent.Pick(r, " ", " ", "\n")
			}
		}
		blocks[i] = strings.TrimSpace(blocks[i]) + "\n"
	}
	return strings.Join(blocks, "\n")
}

// inventPassport returns one with good values only, or with bad ones only.
func inventPassport(r *rand.Rand, bad bool) passport {
	number := func(low, high int) string {
		if bad {
			return strconv.Itoa(invent.Pick(r, low-1, high+1, high+invent.Between(r, 2, 20)))
		}
		return strconv.Itoa(invent.Pick(r, low, high, invent.Between(r, low, high)))
	}
	hex := invent.Word(r, "0123456789abcdef", 6)
	p := passport{
		birth: number(1920, 2002), issue: number(2010, 2020), expiry: number(2020, 2030),
		height:  invent.Pick(r, number(150, 193)+"cm", number(59, 76)+"in"),
		hair:    "#" + hex,
		eyes:    invent.Pick(r, eyeColours...),
		id:      invent.Word(r, "0123456789", 9),
		country: invent.Pick(r, "", strconv.Itoa(invent.Between(r, 50, 350))),
	}
	if bad {
		p[height] = invent.Pick(r, p[height], p[height], "171", "64", "171in", "64cm")
		p[hair] = invent.Pick(r, hex, "z")
		p[eyes] = invent.Pick(r, "#"+hex, "xry", "grt")
		p[id] = invent.Pick(r, p[id]+"7", p[id][1:], "#"+hex, "168cm")
	}
	return p
}

func isFair(in registry.Input, _ int) error {
	const field = `(?:(?:byr|iyr|eyr):\d{4}|(?:hgt|hcl|ecl|pid|cid):#?[0-9a-z]+)`
	const block = `(?:` + field + `[ \n])*` + field + `\n`
	return fair.Text(in.Text, block+`(?:\n`+block+`)*`)
}

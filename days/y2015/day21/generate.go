package day21

import (
	"cmp"
	"fmt"
	"math/rand/v2"

	"github.com/sleigh/sleigh/days/internal/fair"
	"github.com/sleigh/sleigh/days/internal/invent"
	"github.com/sleigh/sleigh/registry"
)

// generate ignores the size. Such a boss beats the cheapest outfit, and loses to the dearest.
func generate(r *rand.Rand, _ int) string {
	return fmt.Sprintf("Hit Points: %d\nDamage: %d\nArmor: %d\n", invent.Between(r, 85, 120), invent.Between(r, 6, 10), invent.Between(r, 1, 4))
}

func isFair(in registry.Input, _ int) error {
	f, err := parse(in)
	return cmp.Or(err,
		fair.Text(in.Text, `Hit Points: [1-9]\d*\nDamage: [1-9]\d*\nArmor: [1-9]\d*\n`),
		fair.Want(f.costs(true).dearest > 0 && f.costs(false).dearest > 0, "an outfit that wins and one that loses"))
}

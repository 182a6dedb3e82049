package day21

import (
	"math/rand/v2"
	"testing"

	"github.com/sleigh/sleigh/days/internal/daytest"
)

func TestGenerator(t *testing.T) {
	day := daytest.New(t)
	day.Generates()
	day.Unfair("Hit Points: 1\nDamage: 1\nArmor: 1", 1, "one that loses")
}

func TestTheFormulaAgreesWithAFight(t *testing.T) {
	daytest.Seeded(500, func(r *rand.Rand) {
		f, outfit := fight{1 + r.IntN(12), 1 + r.IntN(12), r.IntN(6), r.IntN(6)}, item{0, r.IntN(6), r.IntN(6)}
		player, boss := f.health, f.bossHealth
		for player > 0 && boss > 0 {
			boss -= max(1, outfit.damage-f.bossArmour)
			player -= max(1, f.bossDamage-outfit.armour)
		}
		if toWin, toLose := f.blows(); (toWin[outfit.damage] <= toLose[outfit.armour]) != (boss <= 0) {
			t.Fatalf("%+v with %+v leaves the boss %d", f, outfit, boss)
		}
	})
}

func TestTheEndsOfTheShop(t *testing.T) {
	day := daytest.New(t)
	const weak, mighty = "Hit Points: 1\nDamage: 0\nArmor: 0", "Hit Points: 9999\nDamage: 99\nArmor: 99"
	daytest.Want(day, weak, 1, 8)
	daytest.Want(day, mighty, 2, 74+102+100+80)
	day.Fails(weak, 2, "no outfit loses")
	day.Fails(mighty, 1, "no outfit wins")
}

func TestBadInput(t *testing.T) {
	day := daytest.New(t)
	day.Rejects("Hit Points: 9\nDamage: 2", 2, "Armor:")
	day.Rejects("Hit Points: 0\nDamage: 2\nArmor: 1", 1, "a number")
	day.Survives("example")
}

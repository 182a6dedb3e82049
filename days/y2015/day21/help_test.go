package day21

import (
	"math"
	"slices"
	"strconv"
	"testing"

	"github.com/sleigh/sleigh/days/internal/daytest"
	"github.com/sleigh/sleigh/days/kit/num"
	"github.com/sleigh/sleigh/registry"
)

func TestHelp(t *testing.T) { daytest.New(t).Helps(mistaken) }

func mistaken(in registry.Input, part int, mistake string) string {
	f, _ := parse(in)
	blows := func(health, damage int) int {
		if mistake == "least-damage" && damage < 1 {
			return math.MaxInt
		}
		if mistake == "last-blow" {
			return health / max(1, damage)
		}
		return num.CeilDiv(health, max(1, damage))
	}
	arms := weapons
	if mistake == "no-weapon" {
		arms = append([]item{{}}, weapons...)
	}
	var costs []int
	for i, left := range rings {
		for j, right := range rings[:i+1] {
			for n := range len(arms) * len(armours) {
				armour := armours[n%len(armours)]
				if i == j && mistake != "same-ring" || mistake == "no-armour" && armour.cost == 0 || mistake == "no-rings" && left.cost == 0 {
					continue
				}
				outfit := arms[n/len(armours)].with(armour).with(left).with(right)
				mine, its := blows(f.bossHealth, outfit.damage-f.bossArmour), blows(f.health, f.bossDamage-outfit.armour)
				if wins := mine < its || mine == its && mistake != "first-blow"; wins == (part == 1) {
					costs = append(costs, outfit.cost)
				}
			}
		}
	}
	if costs == nil {
		return ""
	}
	return strconv.Itoa([2]int{slices.Min(costs), slices.Max(costs)}[part-1])
}

func (a item) with(b item) item {
	return item{a.cost + b.cost, a.damage + b.damage, a.armour + b.armour}
}

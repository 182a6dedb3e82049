package day19

// bound returns the geodes cracked under kinder rules: each kind of robot has a
// factory and a copy of all the minerals to itself, and is built whenever possible.
//
// No real plan does better. Suppose that up to some minute it never had more
// robots of any kind. Then it has collected no more of any mineral, so whenever
// it can pay for its nth robot of a kind, so can that kind's own factory. Hence
// it has no more robots in the next minute either.
func bound(b *blueprint, have, robots stock, minutes int) int {
	costs := [4]stock{b.oreRobot, b.clayRobot, b.obsidianRobot, b.geodeRobot}
	copies := [4]stock{have, have, have, have}
	for range minutes {
		yield := robots
		for kind, cost := range &costs {
			if copies[kind].covers(cost) {
				copies[kind] -= cost
				robots += ore << (16 * kind)
			}
			copies[kind] += yield
		}
	}
	return copies[0].geodes()
}

// quickBound is bound with free ore. That is kinder still, but hardly so at the
// ore costs of real blueprints, and it takes a fraction of the time.
func quickBound(b *blueprint, have, robots stock, minutes int) int {
	clayCost, obsidianCost := b.obsidianRobot.clay(), b.geodeRobot.obsidian()
	spareClay, spareObsidian := have.clay()-clayCost, have.obsidian()-obsidianCost
	clayRobots, obsidianRobots, geodes := robots.clay(), robots.obsidian(), have.geodes()
	for minutes--; minutes > 0; minutes-- {
		build := ^spareObsidian >> 63 // -1, which is all ones, or 0
		spareObsidian += obsidianRobots - build&obsidianCost
		geodes += build & minutes

		build = ^spareClay >> 63
		spareClay += clayRobots - build&clayCost
		obsidianRobots -= build

		clayRobots++
	}
	return geodes
}

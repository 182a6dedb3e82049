package day19

// A stock is an amount of each mineral, 16 bits apiece, so that one addition or
// subtraction serves all four. Each amount stays below 1<<15.
type stock uint64

const (
	ore stock = 1 << (16 * iota)
	clay
	obsidian
	geode
)

func (s stock) ore() int      { return int(uint16(s / ore)) }
func (s stock) clay() int     { return int(uint16(s / clay)) }
func (s stock) obsidian() int { return int(uint16(s / obsidian)) }
func (s stock) geodes() int   { return int(s / geode) }

// covers reports whether s has at least as much of everything as cost. The lowest
// mineral that falls short would show in its top bit.
func (s stock) covers(cost stock) bool { return (s-cost)&((ore|clay|obsidian|geode)<<15) == 0 }

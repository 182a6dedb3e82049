// Package day25 solves Cryostasis: a program is a text adventure, in which a droid must
// collect items until it weighs just what a floor behind a checkpoint wants.
//
// The solver plays it, and knows no room or item by name. The droid walks the ship depth
// first. It saves the game before it takes an item, and goes back to that if the game ends,
// hangs, or will not let it move. At the checkpoint, a load that is too heavy rules out all
// that contain it, and one that is too light all that it contains, so only twenty or thirty
// of the 256 loads are tried.
//
// Doors must lead both ways, and the ship may have 12 safe items. There is no generator: a
// fair input is a whole game, whose very words people's solvers rely on.
package day25

import (
	"cmp"
	_ "embed"
	"errors"
	"slices"
	"strings"

	"github.com/sleigh/sleigh/days/y2019/internal/intcode"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2019, Day: 25, Title: "Cryostasis",
		Solver: registry.Part1(intcode.Parse, part1),
		Params: intcode.Params(),
		Help:   help,
	})
}

//go:embed help.toml
var help string

const (
	mostItems, mostRooms = 12, 1000
	patience             = 20_000 // steps to take an item, which is six times what a real one needs
)

type droid struct {
	game, saved *intcode.Machine
	seen        map[string]bool
	items       []string
	toFloor     []string // the doors from the start, the last of which leads onto the floor
}

func part1(p *intcode.Program) (string, error) {
	d := droid{game: p.Start(), saved: new(intcode.Machine), seen: map[string]bool{}}
	out, err := d.game.Run()
	if err != nil {
		return "", err
	}
	if err := d.explore(understand(out), nil); err != nil {
		return "", err
	}
	if d.toFloor == nil {
		return "", errors.New("the ship has no floor that weighs the droid")
	}
	last := len(d.toFloor) - 1
	for _, door := range d.toFloor[:last] {
		if _, err := d.say(door); err != nil {
			return "", err
		}
	}
	return d.passFloor(d.toFloor[last])
}

func (d *droid) say(command string) (reply, error) {
	out, err := d.game.Run(intcode.Typed(command + "\n")...)
	return understand(out), err
}

func (d *droid) save()    { d.saved.Become(d.game) }
func (d *droid) restore() { d.game, d.saved = d.saved, d.game }

// explore takes all that is safe from a room and from those beyond it, and ends where it began.
func (d *droid) explore(here reply, path []string) error {
	if d.seen[here.room] {
		return nil
	}
	if d.seen[here.room] = true; len(here.doors) == 0 || len(d.seen) > mostRooms {
		return errors.New("the program does not describe a room with doors, or has over 1000 rooms")
	}
	for _, item := range here.items {
		registry.Step("%s has the item %s", strings.Trim(here.room, "= "), item)
		if err := d.takeIfSafe(item, here.doors[0]); err != nil {
			return err
		}
	}
	opposite := map[string]string{"north": "south", "south": "north", "east": "west", "west": "east"}
	for _, door := range here.doors {
		if len(path) > 0 && door == opposite[path[len(path)-1]] {
			continue
		}
		d.save()
		there, err := d.say(door)
		if err != nil {
			return err
		}
		if there.verdict != none {
			d.toFloor = append(slices.Clone(path), door)
			d.restore()
			continue
		}
		if err := d.explore(there, append(path, door)); err != nil {
			return err
		}
		if back, err := d.say(opposite[door]); err != nil || back.room != here.room {
			return cmp.Or(err, errors.New("a door does not lead back to where the droid came from"))
		}
	}
	return nil
}

// takeIfSafe tries an item in one game, and keeps it if a second can then go through a door.
func (d *droid) takeIfSafe(item, door string) error {
	d.save()
	_, err := d.game.RunFor(patience, intcode.Typed("take "+item+"\n")...)
	if err != nil && !errors.Is(err, intcode.ErrSteps) {
		return err
	}
	if err != nil || d.game.Halted() {
		d.restore()
		return nil
	}
	var withItem intcode.Machine
	withItem.Become(d.game)
	there, err := d.say(door)
	if err != nil || there.room == "" {
		d.restore()
		return err
	}
	d.game.Become(&withItem)
	registry.Step("%s is safe to take", item)
	if d.items = append(d.items, item); len(d.items) > mostItems {
		return errors.New("the ship has over 12 safe items")
	}
	return nil
}

package cli

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/sleigh/sleigh/runner/internal/project/puzzle"
	"github.com/sleigh/sleigh/runner/internal/solve/cases"
	"github.com/sleigh/sleigh/runner/internal/solve/report"
	"github.com/sleigh/sleigh/runner/internal/term/text"
)

// valueFlag makes a flag that set parses. The library's own flags read 09 as bad
// octal and split values at commas. usage names the value in back quotes.
func valueFlag(name, usage string, set func(string) error) *cli.GenericFlag {
	f := &cli.GenericFlag{Name: name, Usage: usage, Value: setter(set)}
	if name == "year" || name == "day" || name == "part" {
		f.Aliases = []string{name[:1]}
	}
	return f
}

type setter func(string) error

// copied is a value that no argument can hold. The library passes it to Set when
// it copies a flag's value to the flag's other names.
const copied = "\x00"

func (s setter) Serialize() string { return copied }
func (s setter) String() string    { return "" }

func (s setter) Set(value string) error {
	if value == copied {
		return nil
	}
	return s(value)
}

func boolFlag(name, usage string, to *bool) cli.Flag {
	return &cli.BoolFlag{Name: name, Usage: usage, Destination: to, DisableDefaultText: true}
}

// parsedFlag stores what parse makes of its value. It may be repeated only with the same value.
func parsedFlag[T comparable](name, usage string, parse func(string) (T, error), to *T) *cli.GenericFlag {
	return valueFlag(name, usage, func(s string) error {
		value, err := parse(s)
		return once(to, value, err)
	})
}

func textFlag(name, usage string, to *string) cli.Flag {
	return valueFlag(name, usage, func(s string) error { return once(to, s, nil) })
}

func fileFlag(name, usage string, to *string) cli.Flag {
	return pathFlag(name, usage, func(path string) error { return once(to, path, nil) })
}

// pathFlag is valueFlag for a path, which a shell can complete.
func pathFlag(name, usage string, set func(string) error) cli.Flag {
	f := valueFlag(name, usage, func(s string) error {
		if s == "" {
			return errors.New("want a path, got nothing")
		}
		return set(s)
	})
	f.TakesFile = true
	return f
}

func countFlag(name, usage string, least, most int, to *int) cli.Flag {
	return parsedFlag(name, usage, numberFrom(least, most, fmt.Sprintf("a whole number from %d to %d", least, most)), to)
}

// numberFrom returns a parser of the numbers from least to most. want describes them.
func numberFrom(least, most int, want string) func(string) (int, error) {
	return func(s string) (int, error) {
		if n, err := strconv.Atoi(strings.TrimSpace(s)); err == nil && least <= n && n <= most {
			return n, nil
		}
		return 0, fmt.Errorf("want %s, got %q", want, s)
	}
}

var (
	parseSize  = numberFrom(1, 10_000, "a size from 1 to 10000")
	parseBlock = numberFrom(1, math.MaxInt, "a block's number from --blocks")
)

func durationFlag(name, usage string, to *time.Duration) cli.Flag {
	return valueFlag(name, usage, func(s string) error {
		d, err := time.ParseDuration(s)
		if err != nil || d <= 0 {
			return fmt.Errorf("want a positive duration with its unit, such as 500ms or 10s; got %q", s)
		}
		return once(to, d, nil)
	})
}

// once stores a parsed value, unless the flag has had a different one.
func once[T comparable](to *T, value T, err error) error {
	var zero T
	if err == nil && *to != zero && *to != value {
		return fmt.Errorf("given twice, as %v and as %v", *to, value)
	}
	*to = value
	return err
}

func yearFlag(usage string, to *int) cli.Flag { return parsedFlag("year", usage, puzzle.ParseYear, to) }

// onceSet is once for a flag that may be given as zero or "". Until it is given, *to is nil.
func onceSet[T comparable](to **T, value T) error {
	if *to != nil && **to != value {
		return fmt.Errorf("given twice, as %v and as %v", **to, value)
	}
	*to = &value
	return nil
}

// options holds the values of the flags that several commands share.
type options struct {
	config string
	format report.Format

	filter puzzle.Filter
	all    bool
	cases.Choice

	timeout   *time.Duration // nil for the config's
	inProcess bool
	watching  bool
	seed      *int
}

// sharedFlags are the flags that set the options. A command lists those that it takes.
type sharedFlags struct {
	config, year, day, all, part, example, name, input, param, variant, timeout, inProcess, seed, resultFormat cli.Flag
}

func (o *options) flags() sharedFlags {
	o.Params = map[string]int{}
	return sharedFlags{
		config:       fileFlag("config", "use `FILE` instead of $SLEIGH_CONFIG or the nearest config.toml", &o.config),
		year:         yearFlag("select `YEAR`", &o.filter.Year),
		day:          valueFlag("day", "select `DAYS`, such as 9 or 1-5,9", o.filter.AddDays),
		all:          boolFlag("all", "select every day, whatever the config's year", &o.all),
		part:         valueFlag("part", "select only `PART` 1 or 2", o.setPart),
		example:      boolFlag("example", "take the examples", &o.Example),
		name:         parsedFlag("name", "take the input inputs/YYYY/DD.`NAME`.txt", puzzle.ParseName, &o.Name),
		input:        pathFlag("input", "take any `FILE`, or - for standard input; may be repeated", o.addInput),
		param:        valueFlag("param", "set one of the day's params, which list shows, as `KEY=VALUE`; may be repeated", o.setParam),
		variant:      textFlag("variant", "take only the solver called `NAME`; reference is sleigh's own", &o.Variant),
		timeout:      valueFlag("timeout", "give up on a part after `DURATION`, such as 10s; 0 sets no limit", o.setTimeout),
		inProcess:    boolFlag("in-process", "solve in this process, with no limits, so that a debugger works", &o.inProcess),
		seed:         valueFlag("seed", "generate from the seed `N` (default: 1)", o.setSeed),
		resultFormat: o.formatFlag(report.Table, report.JSON, report.Plain, report.JUnit, report.Markdown),
	}
}

// formatFlag takes one of formats.
func (o *options) formatFlag(formats ...report.Format) cli.Flag {
	return valueFlag("format", "output `FORMAT`: "+text.Join(formats), func(s string) error {
		if !slices.Contains(formats, report.Format(s)) {
			return fmt.Errorf("want one of %s; got %q", text.Join(formats), s)
		}
		return once(&o.format, report.Format(s), nil)
	})
}

func (o *options) setPart(s string) error {
	if s != "1" && s != "2" {
		return fmt.Errorf("want 1 or 2, got %q", s)
	}
	return once(&o.Part, int(s[0]-'0'), nil)
}

func (o *options) addInput(path string) error {
	if !slices.Contains(o.Files, path) {
		o.Files = append(o.Files, path)
	}
	return nil
}

func (o *options) setParam(s string) (err error) {
	key, digits, _ := strings.Cut(s, "=")
	if o.Params[key], err = strconv.Atoi(digits); err != nil {
		return fmt.Errorf("want KEY=VALUE with an integer value, such as knots=5; got %q", s)
	}
	return nil
}

func (o *options) setTimeout(s string) error {
	limit, err := time.ParseDuration(s)
	if err != nil || limit < 0 {
		return fmt.Errorf("want a duration with its unit, such as 500ms or 10s, or 0; got %q", s)
	}
	return onceSet(&o.timeout, limit)
}

func (o *options) setSeed(s string) error {
	seed, err := strconv.Atoi(s)
	if err != nil {
		return fmt.Errorf("want an integer, got %q", s)
	}
	return onceSet(&o.seed, seed)
}

func (o *options) seedOrOne() int { return *cmp.Or(o.seed, new(1)) }

// whichDay is for the help of the commands that fall back to today's puzzle.
const whichDay = `If you name no day, it takes the one that you last started or watched. Failing
that, it takes today's puzzle, or outside the event your latest day.`

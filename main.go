// Sleigh runs, times and checks Advent of Code solvers.
package main

import (
	"embed"

	_ "github.com/sleigh/sleigh/days"
	"github.com/sleigh/sleigh/runner"
)

// Only examples are embedded: a built program never holds a private input.
//
//go:embed config.toml inputs/*/[0-9][0-9].example*.txt
var embedded embed.FS

func main() {
	runner.Main(runner.Options{Embedded: embedded})
}

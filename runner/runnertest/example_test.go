package runnertest_test

import (
	"testing"

	"github.com/sleigh/sleigh/runner/runnertest"
)

var t *testing.T // the argument of a test such as TestKnownAnswers

// This is the whole body of a test beside main.go, which imports the days.
func ExampleRun() {
	runnertest.Run(t)
}

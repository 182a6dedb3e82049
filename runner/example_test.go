package runner_test

import "github.com/sleigh/sleigh/runner"

// A program imports its days for their side effect, and this is all its main does.
func ExampleMain() {
	runner.Main(runner.Options{})
}

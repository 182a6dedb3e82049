package main

import (
	"testing"

	"github.com/sleigh/sleigh/runner/runnertest"
)

func TestKnownAnswers(t *testing.T) { runnertest.Run(t) }

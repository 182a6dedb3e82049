// Package process starts programs, and sees that nothing of them is left running.
// Each leads a group of its own, which is killed when it exits. Ctrl-C does not reach the group.
package process

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"time"
)

// A Group is a process with all that it starts.
type Group struct {
	// Exited is closed when the leader exits, and the fields below are then set. Ended is closed
	// once the others are killed too, and all their output is written.
	Exited, Ended chan struct{}
	State         *os.ProcessState
	Took          time.Duration // from its start to its exit

	members members
}

// secrets are the variables that no other program needs.
var secrets = []string{"AOC_SESSION", "ADVENT_OF_CODE_SESSION", "SLEIGH_KEY", "SLEIGH_VIEW_KEY"}

// Start starts cmd as the leader of a group, without the cookie and the key.
func (s *Supervisor) Start(cmd *exec.Cmd) (*Group, error) {
	cmd.Env = slices.DeleteFunc(cmd.Environ(), func(variable string) bool {
		name, _, _ := strings.Cut(variable, "=")
		return slices.Contains(secrets, strings.ToUpper(name))
	})
	var pipes streams
	if err := pipes.attach(cmd); err != nil {
		pipes.close()
		return nil, err
	}
	s.startCleaner()
	began := s.now()
	members, err := startGroup(cmd)
	if pipes.closeTheirs(); err != nil {
		pipes.close()
		return nil, err
	}
	leader := strconv.Itoa(cmd.Process.Pid)
	s.tell(watchGroup, leader)
	g := &Group{Exited: make(chan struct{}), Ended: make(chan struct{}), members: members}
	go func() {
		_ = cmd.Wait() // the state tells how it ended
		g.State, g.Took = cmd.ProcessState, s.now()-began
		close(g.Exited)
		members.end()
		s.tell(forgetGroup, leader)
		pipes.drain()
		close(g.Ended)
	}()
	return g, nil
}

// Kill ends the group, and returns when it has ended.
func (g *Group) Kill() {
	g.BeginKill()
	<-g.Ended
}

// BeginKill is Kill that returns at once.
func (g *Group) BeginKill() {
	select {
	case <-g.Ended:
	default:
		g.members.kill()
	}
}

// Memory returns about how many bytes the group holds, or 0 where the system does not tell.
func (g *Group) Memory() int64 { return g.members.memory() }

// mostOutput is how much of a command's messages is kept.
const mostOutput = 64 << 10

// Output runs cmd until it or ctx ends, and returns what it printed, on
// standard output too unless cmd has a writer for that.
func (s *Supervisor) Output(ctx context.Context, cmd *exec.Cmd) (string, error) {
	out := &Buffer{Limit: mostOutput}
	if cmd.Stderr = out; cmd.Stdout == nil {
		cmd.Stdout = out
	}
	g, err := s.Start(cmd)
	if err != nil {
		return "", err
	}
	select {
	case <-ctx.Done():
		g.Kill()
		return "", ctx.Err()
	case <-g.Ended:
	}
	if !g.State.Success() {
		err = errors.New(g.State.String())
	}
	return strings.TrimSpace(out.String()), err
}

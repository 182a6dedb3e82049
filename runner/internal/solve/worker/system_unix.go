//go:build !windows

package worker

import (
	"os"
	"syscall"
	"time"
)

var started = time.Now()

// Now is the finest [Clock] that the system has.
func Now() time.Duration { return time.Since(started) }

// inherited opens one of the engine's pipes, and keeps it from any process that
// a solver starts.
func inherited(fd uintptr) *os.File {
	syscall.CloseOnExec(int(fd))
	_ = syscall.SetNonblock(int(fd), true) // so that a waiting worker holds no thread; it works without
	return os.NewFile(fd, "worker pipe")
}

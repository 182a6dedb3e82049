package runner

import (
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/creack/pty"
	"golang.org/x/sys/unix"

	"github.com/sleigh/sleigh/runner/internal/site/sitetest"
)

func TestLoginOnATerminal(t *testing.T) {
	for typed, want := range map[string]int{sitetest.FirstCookie + "\r": 0, sitetest.FirstCookie + "\x03": 130} {
		fake, dir := sitetest.New(), t.TempDir()
		defer fake.Close()
		cmd := exec.CommandContext(t.Context(), "sleigh", "login", "--config", os.DevNull)
		cmd.Env = []string{"PATH=" + os.Getenv("PATH"), "HOME=" + dir, "SLEIGH_HOME=" + dir, "SLEIGH_SITE_URL=" + fake.URL}
		terminal, err := pty.Start(cmd)
		if err != nil {
			t.Skip("no pseudo-terminal:", err)
		}
		defer terminal.Close()
		echoes := func() bool {
			state, err := unix.IoctlGetTermios(int(terminal.Fd()), unix.TCGETS)
			if err != nil {
				t.Fatal(err)
			}
			return state.Lflag&unix.ECHO != 0
		}
		for giveUp := time.Now().Add(30 * time.Second); echoes(); time.Sleep(5 * time.Millisecond) {
			if time.Now().After(giveUp) {
				t.Fatal("echo was never turned off")
			}
		}
		if _, err := terminal.WriteString(typed); err != nil {
			t.Fatal(err)
		}
		shown, _ := io.ReadAll(terminal) // Linux ends it with an error
		if err := cmd.Wait(); cmd.ProcessState.ExitCode() != want || strings.Contains(string(shown), sitetest.FirstCookie) || !echoes() {
			t.Errorf("want status %d, no cookie shown and echo back on; got %v, echo %v and %q", want, err, echoes(), shown)
		}
	}
}

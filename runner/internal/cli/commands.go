package cli

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/sleigh/sleigh/runner/internal/term/exit"
	"github.com/sleigh/sleigh/runner/internal/term/text"
	"github.com/sleigh/sleigh/runner/internal/workspace"
)

func (a *app) commands() *cli.App {
	f := a.flags()
	commands := slices.Concat(
		a.group("A day's work", a.runCommand(f), a.diagnoseCommand(f), a.explainCommand(f), a.hintCommand(f), a.readCommand(f), a.exampleCommand(f), a.submitCommand(f), a.newCommand(f)),
		a.group("Checks and times", a.verifyCommand(f), a.benchCommand(f), a.generateCommand(f), a.showCommand(f), a.reportCommand(f), a.listCommand(f), a.recordCommand(f)),
		a.group("The site", a.loginCommand(f), a.fetchCommand(f), a.starsCommand(f), a.leaderboardCommand(f)),
		a.group("Your repository", a.sealCommand(f), a.unsealCommand(f), a.initCommand(), a.completionCommand(), a.offerCommand()),
	)
	return &cli.App{
		Name:     a.console.Command,
		HelpName: a.console.Command,
		Usage:    "run, time and check Advent of Code solvers",
		Version:  version(),
		Description: strings.ReplaceAll(`Examples:
  $ sleigh init ../advent
  $ sleigh run 2022 9
  $ sleigh verify
  $ sleigh run --help

Exit status:
    0  all is well
    1  a wrong answer, a bad or missing input, or a solver that failed
    2  a mistake in the command line or the config
    3  a problem with the site or the login
  130  interrupted`, "$ sleigh", a.console.Command),
		Commands:        commands,
		Flags:           []cli.Flag{f.config},
		Action:          a.noCommand,
		Writer:          a.console.Out,
		ErrWriter:       a.console.Err,
		OnUsageError:    a.usageError,
		HideHelpCommand: true,
		ExitErrHandler:  func(*cli.Context, error) {}, // or the library would exit by itself
	}
}

// group puts commands under a heading of the help, and adds what all commands share.
// One that has --config gets the project, and one that has --day takes days as arguments.
func (a *app) group(heading string, commands ...*cli.Command) []*cli.Command {
	for _, c := range commands {
		has := func(name string) bool {
			return slices.ContainsFunc(c.Flags, func(f cli.Flag) bool { return f.Names()[0] == name })
		}
		c.Category, c.HideHelpCommand, c.OnUsageError = heading, true, a.usageError
		c.Description = strings.ReplaceAll(c.Description, "$ sleigh", a.console.Command)
		if has("config") {
			c.Action = a.withProject(c.Action)
		}
		switch {
		case c.ArgsUsage != "":
		case has("day"):
			c.ArgsUsage, c.Action = dayArguments, a.withArguments(a.takeDays, c.Action)
		default:
			c.Action = a.withArguments(refuseArguments, c.Action)
		}
	}
	return commands
}

// noCommand serves help, and refuses an unknown command.
func (a *app) noCommand(c *cli.Context) error {
	name := c.Args().First()
	if name == "help" {
		if name = c.Args().Get(1); c.App.Command(name) != nil {
			return c.App.RunContext(c.Context, []string{c.App.Name, name, "--help"})
		}
	}
	if name == "" {
		return cli.ShowAppHelp(c)
	}
	var names []string
	for _, command := range c.App.VisibleCommands() {
		names = append(names, command.Name)
	}
	return exit.Usage.Errorf("no command %q; the commands are %s", name, strings.Join(names, ", "))
}

var (
	badFlagValue = text.Pattern(`^invalid (?:boolean )?value ".*?" for (?:flag )?-(\S+): `)
	singleDash   = text.Pattern(`: -(\w\S+)$`)
)

// usageError rewords an error of package flag, which writes flags with one dash.
func (a *app) usageError(c *cli.Context, err error, _ bool) error {
	if message := badFlagValue().ReplaceAllString(err.Error(), "--$1: "); message != err.Error() {
		return exit.Usage.Errorf("%s", message)
	}
	message := strings.Replace(singleDash().ReplaceAllString(err.Error(), ": --$1"), "flag provided but not defined", "unknown flag", 1)
	return exit.Usage.Errorf("%s; see: %s --help", message, c.Command.HelpName)
}

// findCommand returns what the user types to start this program, for hints.
func findCommand(getenv func(string) string) string {
	if given := getenv("SLEIGH_COMMAND"); given != "" {
		return given
	}
	self := os.Args[0]
	if dir := filepath.Dir(self); strings.Contains(dir, "go-build") || strings.HasSuffix(dir, "-d") && len(filepath.Base(dir)) > 64 {
		// The go command started it, from a temporary folder or from its cache.
		module, _ := workspace.FindModule(".")
		return module.Command()
	}
	if filepath.IsAbs(self) {
		return strings.TrimSuffix(filepath.Base(self), ".exe")
	}
	return self
}

func version() string {
	if m := workspace.RunningSleigh(); m.Version != "" && m.Replace == nil {
		return m.Version
	}
	return "(devel)"
}

package submit

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/fatih/color"

	"github.com/sleigh/sleigh/runner/internal/project/disk"
	"github.com/sleigh/sleigh/runner/internal/project/puzzle"
	"github.com/sleigh/sleigh/runner/internal/site"
	"github.com/sleigh/sleigh/runner/internal/site/guesses"
	"github.com/sleigh/sleigh/runner/internal/term/exit"
	"github.com/sleigh/sleigh/runner/internal/term/text"
)

// send has the site judge an answer, unless earlier guesses tell what it would say.
// Their log stays locked meanwhile, so that two processes cannot send the same one.
func (s Job) send(ctx context.Context, m submission) error {
	client, err := s.Site.Client()
	if err != nil {
		return err
	}
	if err := s.requireOwner(ctx, m); err != nil {
		return m.heldBack(err)
	}
	log, err := guesses.Open(ctx, client, m.ID)
	if err != nil {
		return m.heldBack(exit.Site.Errorf("%w", err))
	}
	defer log.Close()
	g := guesses.Guess{Part: m.part, Answer: m.answer, Verdict: site.Unknown, Sent: s.Site.Now().UTC(), Input: m.hash(), Login: client.Login()}
	account := sync.OnceValue(func() string { return client.Account(ctx) })
	if old, ok := log.Settling(g, account); ok {
		log.Close() // what follows may take a build
		s.retract(ctx, client, m, log)
		return s.settle(ctx, m, old)
	}
	if until := log.LockedUntil(g, account); !until.IsZero() {
		return lockOut{m.heldBack(exit.Site.Errorf("the site takes no answer for another %s; submit --wait sends it then", text.Span(until.Sub(g.Sent)))), until}
	}
	if m.rehearsal {
		return errSendable
	}
	if err := log.Add(g); err != nil {
		return m.heldBack(exit.Site.Errorf("cannot write the guess down: %w", err))
	}
	s.Console.Status(fmt.Sprintf("%v: sending %s", m, m.answer))
	j, err := client.Submit(ctx, m.ID, m.part, m.answer)
	s.Console.Status("")
	switch {
	case errors.Is(err, disk.ErrBusy):
		return m.heldBack(errors.Join(err, log.Withdraw()))
	case errors.Is(err, site.ErrStale):
		return fmt.Errorf("%v: %s was not judged: %w", m, m.answer, err)
	case err != nil:
		return fmt.Errorf("%v: no verdict on %s: %w\nIf it arrived and was right, this records it: %s", m, m.answer, err, s.importHint(m))
	}
	if g.Verdict = j.Verdict; j.Wait > 0 {
		g.Until = s.Site.Now().UTC().Add(j.Wait)
	}
	kept := log.Amend(g)
	err = s.reportReply(m, client, j)
	if j.Verdict.Rejected() {
		// The account tells later cookies whether this guess is theirs.
		g.Account = account()
		kept = log.Amend(g)
	}
	log.Close() // what follows may take a build
	if kept != nil {
		s.Console.Warn("cannot write the verdict down: " + kept.Error())
	}
	if j.Verdict == site.TooSoon && j.Wait > 0 {
		return lockOut{err, g.Until}
	}
	if s.retract(ctx, client, m, log); j.Verdict == site.Right {
		s.recordAccepted(ctx, m, m.answer)
	}
	if j.Verdict == site.Right && m.part == 1 && s.PartOneRight != nil {
		s.PartOneRight(ctx, m.ID)
	}
	if j.Verdict.Rejected() {
		if advice := s.advice(ctx, m); advice != "" {
			s.Console.Notef("%s", advice)
		}
	}
	return err
}

// settle judges an answer by an earlier guess.
func (s Job) settle(ctx context.Context, m submission, old guesses.Guess) error {
	if old.Verdict == site.Right {
		s.recordAccepted(ctx, m, old.Answer)
		return s.compare(m, old.Answer)
	}
	why := fmt.Sprintf("must be %s, because %s was", old.Verdict.Words(), old.Answer)
	if old.Answer == m.answer {
		why = fmt.Sprintf("was already rejected as %s on %s", old.Verdict.Words(), old.Sent.Local().Format(time.DateTime))
	}
	return m.heldBack(s.withAdvice(ctx, m, m.answer+" "+why))
}

func (s Job) showVerdict(m submission, v site.Verdict, more string) {
	mark := s.Console.Out.Paint("✗", color.FgRed)
	if v == site.Right {
		mark = s.Console.Out.Paint("✓", color.FgGreen)
	}
	fmt.Fprintf(s.Console.Out, "%s %v: %s is %s%s\n", mark, m, m.answer, v.Words(), text.Escape(more))
}

// reportReply reports the site's reply.
func (s Job) reportReply(m submission, client *site.Client, j site.Judgement) error {
	wait := ""
	if j.Wait > 0 {
		wait = "; wait " + text.Span(j.Wait) + " before the next try"
	}
	var why string
	switch j.Verdict {
	case site.Right:
		s.showVerdict(m, j.Verdict, "")
		return nil
	case site.Wrong, site.TooHigh, site.TooLow:
		if s.showVerdict(m, j.Verdict, wait); j.SomeoneElses {
			s.Console.Notef("It is right for someone else: are the input and the cookie from %v of the same account?", client.Cookie)
		}
		return exit.Failed
	case site.TooSoon:
		why = "it came too soon after the last answer" + wait
	case site.WrongLevel:
		why = "the site does not have that part open, because it is solved or part 1 is not; this records what is solved: " + s.importHint(m)
	default:
		why = fmt.Sprintf("the reply is not one that this program knows; see %s. It begins: %.300s", client.URL(m.ID), j.Text)
	}
	return exit.Site.Errorf("%v: %s was not judged: %s", m, m.answer, why)
}

func (s Job) importHint(m submission) string {
	hint := s.Console.Command + " record --from-site " + m.Flags()
	if m.Name != puzzle.Main {
		hint += " --name " + string(m.Name)
	}
	return hint
}

// Package command runs the commands on files, and words their answers for people. Each
// is a function of a [Call] and a request, which package cli fills in from the flags.
// Package ops answers, and package stream reads and writes.
package command

import (
	"context"
	"maps"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/sudoku/sudoku/internal/base/terminal"
	"github.com/sudoku/sudoku/internal/stream"
)

// ExitBySignal, plus the number of a signal, is the exit status after it.
const ExitBySignal = 128

// Call is one run of a command, with the options that commands share.
type Call struct {
	stream.Session
	stream.Options
	Args []string

	// Counts has the statuses of the records, after Answer or Stream.
	Counts stream.Tally

	// SavesOnStop is set by a command that must be waited for after a signal.
	SavesOnStop atomic.Bool
}

// Answer gives each record of the inputs to a job.
func (c *Call) Answer(ctx context.Context, job stream.Job) (err error) {
	c.Counts, err = c.Run(ctx, &c.Options, c.Args, job)
	return err
}

// Stream opens the inputs and the output for work that is not one answer a record.
func (c *Call) Stream(ctx context.Context, work stream.Work) (err error) {
	c.Counts, err = c.Transform(ctx, &c.Options, c.Args, work)
	return err
}

// Notef tells the user something about the whole run.
func (c *Call) Notef(format string, args ...any) { c.Console.Printf("sudoku: "+format, args...) }

// isForPrograms reports whether the output has every field of an answer, and no words of ours.
func (c *Call) isForPrograms() bool { return c.To == stream.ToJSON || c.To == stream.ToCSV }

// PrintStats tells how a run has gone: "3 puzzles in 1.2ms (2,500/s): 1 none, 2 unique".
func (c *Call) PrintStats(elapsed time.Duration) {
	total := c.Counts.Total()
	c.Console.Printf("%s in %v (%s): %s", terminal.Plural(total, "puzzle"), elapsed.Round(10*time.Microsecond),
		terminal.Rate(total, elapsed), c.countsText())
}

// countsText reads "1 none, 2 unique". The statuses that are to lead are given even if they are 0.
func (c *Call) countsText(leading ...string) string {
	leads := func(status string) bool { return slices.Contains(leading, status) }
	others := slices.DeleteFunc(slices.Sorted(maps.Keys(c.Counts)), leads)
	var parts []string
	for _, status := range append(leading, others...) {
		parts = append(parts, terminal.Thousands(c.Counts[status])+" "+status)
	}
	return strings.Join(parts, ", ")
}

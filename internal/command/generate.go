package command

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/sudoku/sudoku/generate"
	"github.com/sudoku/sudoku/internal/base/halt"
	"github.com/sudoku/sudoku/internal/base/terminal"
	"github.com/sudoku/sudoku/internal/ops"
	"github.com/sudoku/sudoku/internal/stream"
)

type GenerateRequest struct {
	ops.Generate
	Count    int64
	ShowSeed bool
}

// errNothingFound keeps -o from replacing a file with an empty one.
var errNothingFound = errors.New("nothing was found")

func Generate(ctx context.Context, c *Call, q *GenerateRequest) error {
	if q.Count < 1 {
		return fmt.Errorf("-n is %d, and must be 1 or more", q.Count)
	}
	opts, err := q.Options()
	if err != nil {
		return err
	}
	opts.Threads = c.Threads
	if q.ShowSeed {
		c.Console.Printf("seed: %d", opts.Seed)
	}
	err = c.WithOutput(ctx, c.Output, func(out *stream.Output) error {
		list := stream.NewList(c.To, q.Columns(), out)
		made, err := q.write(ctx, c, opts, list)
		err = cmp.Or(list.Flush(), err)
		if errors.Is(err, context.DeadlineExceeded) {
			err = fmt.Errorf("the --timeout of %v ran out", c.Timeout)
		} else if !errors.Is(err, generate.ErrExhausted) {
			return err
		}
		c.Notef("made %s of %s: %v", terminal.Thousands(made), terminal.Plural(q.Count, "puzzle"), err)
		c.Raise(stream.ExitUnsolved)
		if made == 0 {
			return errNothingFound
		}
		return nil
	})
	if errors.Is(err, errNothingFound) {
		return nil
	}
	return err
}

func (q *GenerateRequest) write(ctx context.Context, c *Call, opts generate.Options, list *stream.List) (int64, error) {
	ctx, release := halt.After(ctx, c.Timeout)
	defer release()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	progress, made := c.Progress("puzzles"), int64(0)
	defer progress.Stop()
	opts.Progress = func(tried int64) {
		progress.SetShare(made, q.Count)
		progress.SetNote(terminal.Thousands(tried) + " tried")
		if list.Flush() != nil {
			cancel()
		}
	}
	var rec ops.Record
	warned := false
	for result, err := range generate.Puzzles(ctx, opts) {
		if err != nil {
			return made, err
		}
		if result.Isomorph && !warned {
			warned = true
			c.Notef("new classes ran out after %s; the rest differ, but are isomorphs of those",
				terminal.Plural(made, "puzzle"))
		}
		rec.Puzzle, rec.Ordinal = result.Puzzle, made
		r := stream.Showing(rec.Record)
		r.Answer = q.Made(&result)
		made++
		progress.Add(1)
		if err := list.Reply(&rec, r); err != nil || made == q.Count {
			return made, err
		}
	}
	return made, nil
}

func Minimize(ctx context.Context, c *Call, q *ops.Minimize) error {
	return c.Answer(ctx, stream.JobOf(q, func(_ *ops.Record, a ops.MinimizeAnswer) stream.Reply {
		return stream.Showing(a.Minimal.Record)
	}))
}

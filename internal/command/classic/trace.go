package classic

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/base/halt"
	"github.com/sudoku/sudoku/internal/base/terminal"
	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/command"
	"github.com/sudoku/sudoku/internal/ops"
	"github.com/sudoku/sudoku/internal/stream"
	"github.com/sudoku/sudoku/internal/teach/replay"
	"github.com/sudoku/sudoku/internal/teach/show"
	"github.com/sudoku/sudoku/internal/teach/textbook"
)

// ToGIF is the form of a trace that is a film.
const ToGIF = "gif"

// maxFrames bounds the memory, since a film is made there.
const maxFrames = 1000

type TraceRequest struct {
	Search
	Limit, Every  uint64 // steps
	Watch, Paused bool
	Speed         float64
	Frames        int
}

func (q *TraceRequest) Validate() error {
	if q.Every == 0 {
		return errors.New("--every must be 1 or more")
	}
	return cmp.Or(
		ops.CheckRange("speed", q.Speed, show.MinSpeed, show.MaxSpeed),
		ops.CheckRange("frames", q.Frames, 3, maxFrames),
	)
}

func Trace(ctx context.Context, c *command.Call, q *TraceRequest) error {
	return c.Stream(ctx, func(in *stream.Inputs, out *stream.Output, counts stream.Tally) error {
		t := &tracer{q, c, out}
		if !q.Watch && c.To != ToGIF {
			return t.listAll(ctx, in, counts)
		}
		rec, err := in.Only(ctx, "only one search can be watched or filmed")
		switch {
		case err != nil:
			return err
		case q.Watch:
			return t.watch(ctx, rec)
		}
		return t.film(ctx, rec)
	})
}

type tracer struct {
	*TraceRequest
	call *command.Call
	out  *stream.Output
}

// ending is how a search ended.
type ending struct {
	textbook.Result
	steps   int64
	verdict string // in words
}

// traceAnswer ends a listing of a method's steps.
type traceAnswer struct {
	methodAnswer
	Steps int64  `json:"steps"`
	Every uint64 `json:"every"`
}

// run shows the scenes of a search, within the bounds of the request.
func (t *tracer) run(ctx context.Context, rec *ops.Record, visit func(*replay.Scene) bool) (end ending, err error) {
	problem, err := board.ProblemOf(rec.Puzzle)
	if err != nil {
		return end, err
	}
	bounded, cancel := halt.After(ctx, t.call.Timeout)
	defer cancel()
	var atLimit bool
	var guesses uint64
	end.Result, err = replay.Run(bounded, problem, t.options(), rec.Alphabet, func(s *replay.Scene) bool {
		atLimit = t.Limit != 0 && uint64(s.Number) > t.Limit
		if atLimit {
			return false
		}
		end.steps, guesses = s.Number, s.Guesses
		return visit(s)
	})
	end.Guesses = guesses // the step that was refused may have been one more
	outcome := map[sudoku.Status]string{
		sudoku.Unknown: "stopped", sudoku.NoSolution: "no solution", sudoku.Solvable: "solved",
		sudoku.Unique: "solved", sudoku.Multiple: "several solutions",
	}[end.Status]
	if end.Status == sudoku.Unknown && err != nil {
		outcome = "out of time"
	}
	steps := terminal.Plural(end.steps, "step")
	end.verdict = fmt.Sprintf("%s after %s (guesses %s, max depth %d)",
		outcome, steps, terminal.Thousands(int64(end.Guesses)), end.Depth)
	if atLimit && end.Status == sudoku.Unknown {
		t.call.Tell(rec.File, rec.Line, "the search was stopped at the --limit of "+steps+"; 0 lifts it")
	}
	if !end.Solved() {
		t.call.Raise(stream.ExitUnsolved)
	}
	return end, ctx.Err()
}

// listAll writes, for each record, a line for each step and then the result.
func (t *tracer) listAll(ctx context.Context, in *stream.Inputs, counts stream.Tally) error {
	lines := stream.NewList(cmp.Or(t.call.To, stream.ToLine), nil, t.out)
	return in.Feed(ctx, stream.Consumer{Record: func(rec *ops.Record) error {
		r, err := t.listSteps(ctx, rec, lines)
		if err != nil {
			return err
		}
		counts[r.Head().Status]++
		return cmp.Or(lines.Reply(rec, r), lines.Flush())
	}})
}

func (t *tracer) listSteps(ctx context.Context, rec *ops.Record, lines *stream.List) (stream.Reply, error) {
	if rec.Err != nil {
		return stream.Invalid(rec.Err), nil
	}
	asJSON := lines.Form == stream.ToJSON
	end, err := t.run(ctx, rec, func(s *replay.Scene) bool {
		var err error
		switch {
		case s.Number == 0 || uint64(s.Number)%t.Every != 0:
		case asJSON:
			_, err = lines.Write(append(ops.MustMarshal(s.Event()), '\n'))
		default:
			_, err = lines.WriteString(s.Line() + "\n")
		}
		return err == nil
	})
	if t.Every > 1 {
		end.verdict += fmt.Sprintf("; 1 step in %s is listed", terminal.Thousands(int64(t.Every)))
	}
	if !asJSON {
		fmt.Fprintln(lines, end.verdict)
	}
	return stream.Solving(traceAnswer{answerOf(rec, end.Result), end.steps, t.Every}), err
}

func (t *tracer) film(ctx context.Context, rec *ops.Record) error {
	if t.out.IsTerminal {
		return errors.New("a film cannot be shown here: give -o FILE.gif, or use --watch")
	}
	progress := t.call.Progress("steps")
	defer progress.Stop()
	reel := show.NewReel(t.Frames)
	end, err := t.run(ctx, rec, func(s *replay.Scene) bool {
		progress.Add(1)
		reel.Add(s)
		return true
	})
	if err != nil {
		return err
	}
	if reel.Every() > 1 {
		t.call.Tell(rec.File, rec.Line, fmt.Sprintf("the film is a sample of %s: 1 in %s",
			terminal.Plural(end.steps, "step"), terminal.Thousands(reel.Every())))
	}
	progress.SetNote("drawing")
	gif, err := reel.GIF(ctx, t.Speed, end.Result, end.verdict)
	if err == nil {
		_, err = t.out.Write(gif)
	}
	return err
}

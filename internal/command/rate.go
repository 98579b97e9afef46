package command

import (
	"cmp"
	"context"
	"strings"
	"sync"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/explain"
	"github.com/sudoku/sudoku/internal/base/terminal"
	"github.com/sudoku/sudoku/internal/lowclue/shard"
	"github.com/sudoku/sudoku/internal/ops"
	"github.com/sudoku/sudoku/internal/stream"
)

// ExtendedScale says how puzzles other than classic 9×9 are rated.
const ExtendedScale = "on this program's extension of the Sudoku Explainer scale"

type RateRequest struct {
	ops.Rate
	Shard shard.Shard
}

func Rate(ctx context.Context, c *Call, q *RateRequest) error {
	job := stream.JobOf(q, func(*ops.Record, ops.RateAnswer) stream.Reply { return stream.Reply{} })
	job.Owns = q.Shard.Owns
	if c.isForPrograms() {
		return c.Answer(ctx, job)
	}
	noteExtension := sync.OnceFunc(func() { c.Notef("puzzles other than classic 9×9 are rated %s", ExtendedScale) })
	job.Answer = func(ctx context.Context, rec *ops.Record) stream.Reply { // a line needs no solution
		rating, err := q.Rating(ctx, rec)
		if err != nil {
			return stream.Failed(rec, err)
		}
		if rating.Extended {
			noteExtension()
		}
		text := ratingText(rating, q.Max)
		withHardest := func(terminal.Palette) string {
			return afterPuzzle(rec, strings.TrimSpace(text+" "+rating.Hardest.String()))
		}
		return stream.Reply{Answer: ops.Verdict{Status: sudoku.Unique.String()}, Line: text, Grid: withHardest}
	}
	return c.Answer(ctx, WithPuzzles(job))
}

func Grade(ctx context.Context, c *Call, q *ops.Grade) error {
	noteExtrapolation := sync.OnceFunc(func() { c.Notef("some of these times are extrapolated; --to csv says which") })
	return c.Answer(ctx, WithPuzzles(stream.JobOf(q, func(_ *ops.Record, a ops.GradeAnswer) stream.Reply {
		if a.Extrapolated && !c.isForPrograms() {
			noteExtrapolation()
		}
		return stream.Reply{Line: a.Minutes.String()}
	})))
}

// WithPuzzles makes a job start each of its lines with the puzzle.
func WithPuzzles(job stream.Job) stream.Job {
	answer := job.Answer
	job.Answer = func(ctx context.Context, rec *ops.Record) stream.Reply {
		r := answer(ctx, rec)
		r.Line = afterPuzzle(rec, cmp.Or(r.Line, r.Head().Status))
		return r
	}
	return job
}

// afterPuzzle puts words after a puzzle's cells and before any tags such as
// rules=diagonal, so that the columns are always the same.
func afterPuzzle(rec *ops.Record, words string) string {
	text := rec.String()
	end := len(text)
	if tag := strings.IndexByte(text, '='); tag >= 0 {
		end = max(0, strings.LastIndexByte(text[:tag], ' '))
	}
	return text[:end] + " " + words + text[end:]
}

// ratingText gives "ER EP ED LEVEL", with + after each lower bound.
func ratingText(r explain.Rating, limit float64) string {
	var text strings.Builder
	for _, value := range [...]float64{r.ER, r.EP, r.ED} {
		text.WriteString(ops.Tenths(value).String())
		if r.Exceeded && value > limit {
			text.WriteByte('+')
		}
		text.WriteByte(' ')
	}
	text.WriteString(r.Level.String())
	if r.Exceeded && r.Level != explain.Extreme {
		text.WriteByte('+')
	}
	return text.String()
}

package command

import (
	"cmp"
	"context"
	"sync"

	"github.com/sudoku/sudoku/explain"
	"github.com/sudoku/sudoku/internal/base/terminal"
	"github.com/sudoku/sudoku/internal/ops"
	"github.com/sudoku/sudoku/internal/stream"
	"github.com/sudoku/sudoku/score"
)

func Score(ctx context.Context, c *Call, q *ops.Score) error {
	var mu sync.Mutex
	var summary score.Summary
	err := c.Answer(ctx, stream.JobOf(q, func(_ *ops.Record, a ops.ScoreAnswer) stream.Reply {
		mu.Lock()
		defer mu.Unlock()
		summary.Add(a.Result)
		return stream.Reply{Line: a.Status}
	}))
	if err != nil {
		return err
	}
	c.printAccuracy("accuracy", summary.Total())
	for level := explain.Level(0); !q.NoLevels && level <= explain.Extreme; level++ {
		c.printAccuracy("  "+cmp.Or(level.String(), "unrated"), summary.Level(level))
	}
	if others := c.Counts.Total() - summary.Total().Puzzles; others > 0 {
		c.Console.Printf("not scored: %s", terminal.Plural(others, "record"))
	}
	return nil
}

func (c *Call) printAccuracy(name string, t score.Tally) {
	if t.Puzzles > 0 {
		c.Console.Printf("%s: %s of %s (%.2f%%), %s of %s (%.2f%%)", name,
			terminal.Thousands(t.RightPuzzles), terminal.Plural(t.Puzzles, "puzzle"), 100*t.ByPuzzle(),
			terminal.Thousands(t.RightBlanks), terminal.Plural(t.Blanks, "blank cell"), 100*t.ByBlank())
	}
}

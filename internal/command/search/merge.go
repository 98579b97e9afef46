package search

import (
	"context"

	"github.com/sudoku/sudoku/internal/base/terminal"
	"github.com/sudoku/sudoku/internal/codec/notation"
	"github.com/sudoku/sudoku/internal/command"
	"github.com/sudoku/sudoku/internal/lowclue"
	"github.com/sudoku/sudoku/internal/ops"
	"github.com/sudoku/sudoku/internal/stream"
)

// mergeJournals writes the puzzles that the journals of a search hold, and says
// whether those are all that there are.
func mergeJournals(ctx context.Context, c *command.Call, folder string) error {
	merged, err := lowclue.Merge(ctx, folder)
	if err != nil {
		return err
	}
	var puzzles int64
	err = c.WithOutput(ctx, c.Output, func(out *stream.Output) error {
		w := listWriter{stream.NewList(c.To, ops.Columns[lowclueAnswer](), out)}
		for _, found := range merged.Found {
			puzzles += int64(len(found.Puzzles))
			if err := w.merged(merged, found); err != nil {
				return err
			}
		}
		return w.Start()
	})
	if err != nil {
		return err
	}

	found := countPuzzles(puzzles, merged.Clues, merged.Keep != "")
	if merged.IsComplete() {
		c.Notef("the search is complete: %s in %s", found, terminal.Plural(merged.Grids, "grid"))
		return nil
	}
	c.Raise(stream.ExitUnsolved)
	c.Notef("the search is unfinished: %s so far", found)
	if len(merged.Missing) > 0 {
		c.Notef("missing, of %d shards: %s", merged.Shards, lowclue.Ranges(merged.Missing))
	}
	if len(merged.Unfinished) > 0 {
		c.Notef("started but not finished, of %d shards: %s", merged.Shards, lowclue.Ranges(merged.Unfinished))
	}
	return nil
}

// merged draws no boards, because journals do not hold the rules.
func (w listWriter) merged(merged *lowclue.Merged, found lowclue.Result) error {
	g := recordOfResult(found, notation.Alphabet{})
	if w.Form == stream.ToLine || w.Form == stream.ToGrid {
		return w.lines(g, found.Puzzles)
	}
	return w.reply(&g.Record, puzzlesReply(g, merged.Clues, found))
}

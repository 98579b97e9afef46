package search

import (
	"cmp"
	"context"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/codec"
	"github.com/sudoku/sudoku/internal/codec/notation"
	"github.com/sudoku/sudoku/internal/lowclue"
	"github.com/sudoku/sudoku/internal/ops"
	"github.com/sudoku/sudoku/internal/stream"
)

// The statuses of a grid whose list is whole, and of one that shards share.
const (
	statusSearched = "searched"
	statusPartial  = "partial"
)

// gridRecord is a record on its way to an answer about its solved grid.
type gridRecord struct {
	ops.Record
	grid    lowclue.Grid
	failure *stream.Reply // why there is no grid, or no answer
}

// solveRecord finds the grid that a record stands for.
func solveRecord(ctx context.Context, rec *ops.Record) *gridRecord {
	g := &gridRecord{Record: *rec}
	err := rec.Err
	if err == nil {
		err = lowclue.CheckSize(rec.Puzzle.Size())
	}
	if err != nil {
		return g.fail(stream.Invalid(err))
	}
	result, err := sudoku.Solve(ctx, rec.Puzzle)
	if err != nil {
		return g.fail(stream.Failed(rec, err))
	}
	if result.Status != sudoku.Unique {
		v := ops.VerdictOf(rec, result)
		v.Message = cmp.Or(v.Message, "not a solved grid, or a puzzle with exactly one solution")
		return g.fail(stream.Solving(v))
	}
	g.grid, err = lowclue.NewGrid(sudoku.Puzzle{Givens: result.Solution, Rules: rec.Puzzle.Rules})
	if err != nil {
		return g.fail(stream.Invalid(err))
	}
	return g
}

func (g *gridRecord) fail(r stream.Reply) *gridRecord {
	g.failure = &r
	return g
}

// text returns some of the grid's cells as a line that reads back, in the
// record's alphabet.
func (g *gridRecord) text(cells lowclue.Cells) string {
	return (&codec.Record{Puzzle: g.grid.Puzzle(cells), Alphabet: g.Alphabet}).String()
}

// name returns the whole grid on one line.
func (g *gridRecord) name() string { return g.Alphabet.Text(g.grid.Solved().Givens) }

// searched is the verdict on a grid whose list is whole.
func (g *gridRecord) searched() ops.Verdict {
	return ops.Verdict{Status: statusSearched, Solution: g.grid.Solved().Givens}
}

func (g *gridRecord) texts(sets []lowclue.Cells) []string {
	texts := make([]string, len(sets))
	for i, cells := range sets {
		texts[i] = g.text(cells)
	}
	return texts
}

// recordOfResult stands in for a record that was not kept, or that there never was.
func recordOfResult(result lowclue.Result, alphabet notation.Alphabet) *gridRecord {
	g := &gridRecord{grid: result.Grid}
	g.Puzzle, g.Alphabet = result.Grid.Solved(), alphabet
	g.File = g.name()
	return g
}

package ops

import (
	"context"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/canon"
	"github.com/sudoku/sudoku/internal/codec/notation"
)

// Canon asks for a puzzle's minlex form.
type Canon struct{}

type CanonAnswer struct {
	Verdict
	Minlex Line `json:"minlex"`
}

func (*Canon) Validate() error { return nil }

// Ask answers in the usual symbols, whatever the alphabet of the record.
func (*Canon) Ask(ctx context.Context, rec *Record) (CanonAnswer, error) {
	form, err := canon.Minlex(ctx, rec.Puzzle)
	minlex := lineOf(sudoku.Puzzle{Givens: form, Rules: rec.Puzzle.Rules}, notation.Alphabet{})
	return CanonAnswer{Verdict{Status: StatusOK}, minlex}, err
}

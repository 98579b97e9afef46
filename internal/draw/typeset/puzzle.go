package typeset

import (
	"cmp"
	"context"
	"errors"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/check"
	"github.com/sudoku/sudoku/explain"
	"github.com/sudoku/sudoku/format"
	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/draw/diagram"
	"github.com/sudoku/sudoku/internal/human/ladder"
)

// Puzzle is a puzzle and what is printed with it. Its Rules are never nil.
type Puzzle struct {
	sudoku.Puzzle
	Solution sudoku.Grid
	Level    explain.Level // none if 0
	Title    string
	Alphabet format.Alphabet
}

// NewPuzzle returns a record's puzzle, which has no solution or level yet.
func NewPuzzle(rec *format.Record) (p Puzzle, err error) {
	p = Puzzle{Puzzle: rec.Puzzle, Title: Clean(rec.Title), Alphabet: rec.Alphabet}
	p.Rules, err = p.ResolveRules()
	return p, err
}

// Solve finds the answer. It is an error if there is not exactly one.
func (p *Puzzle) Solve(ctx context.Context) (err error) {
	p.Solution, err = ladder.Solve(ctx, p.Puzzle)
	if err == ladder.ErrNoSolution {
		return errors.New(cmp.Or(check.Clash(p.Puzzle, p.Alphabet), err.Error()))
	}
	return err
}

// Rate finds the level.
func (p *Puzzle) Rate(ctx context.Context) error {
	_, belowExtreme := explain.Diabolical.Range() // how far beyond does not matter, and is slow to find
	rating, err := explain.Rate(ctx, p.Puzzle, explain.Options{MaxRating: belowExtreme})
	if err != nil {
		return err
	}
	p.Level = rating.Level
	if rating.Exceeded {
		p.Level = explain.Extreme
	}
	return nil
}

func (p *Puzzle) board() *board.Board { return board.Of(p.Rules) }

func (p *Puzzle) diagram() diagram.Diagram {
	d, _ := diagram.OfPuzzle(p.Puzzle, p.Alphabet.Symbol) // NewPuzzle has checked the rules
	return d
}

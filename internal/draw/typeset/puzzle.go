package typeset

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/check"
	"github.com/sudoku/sudoku/explain"
	"github.com/sudoku/sudoku/internal/base/batch"
	"github.com/sudoku/sudoku/internal/base/halt"
	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/codec"
	"github.com/sudoku/sudoku/internal/codec/notation"
	"github.com/sudoku/sudoku/internal/draw/diagram"
	"github.com/sudoku/sudoku/internal/human/ladder"
)

// Puzzle is a puzzle and what is printed with it. Its Rules are never nil.
type Puzzle struct {
	sudoku.Puzzle
	Solution sudoku.Grid
	Level    explain.Level // none if 0
	Title    string
	Alphabet notation.Alphabet
}

// NewPuzzle returns a record's puzzle, which has no solution or level yet.
func NewPuzzle(rec *codec.Record) (p Puzzle, err error) {
	p = Puzzle{Puzzle: rec.Puzzle, Title: Clean(rec.Title), Alphabet: rec.Alphabet}
	p.Rules, err = p.ResolveRules()
	return p, err
}

// solve finds the answer. It is an error if there is not exactly one.
func (p *Puzzle) solve(ctx context.Context) (err error) {
	p.Solution, err = ladder.Solve(ctx, p.Puzzle)
	if err == ladder.ErrNoSolution {
		return errors.New(cmp.Or(check.Clash(p.Puzzle, p.Alphabet.Symbols(p.Size())), err.Error()))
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

// Preparation is how puzzles are made ready to print.
type Preparation struct {
	Threads  int
	Timeout  time.Duration // for each puzzle; 0 for none
	NoLevels bool
}

// Prepare solves and rates puzzles on all threads. It passes the index of each to take, in
// order, with the reason if it has no solution or no level. It stops at take's first error.
func (how Preparation) Prepare(ctx context.Context, puzzles []Puzzle,
	take func(i int, unsolved, unrated error) error) error {
	unsolved, unrated := make([]error, len(puzzles)), make([]error, len(puzzles))
	work := func(i int) {
		ctx, release := halt.After(ctx, how.Timeout)
		defer release()
		unsolved[i] = puzzles[i].solve(ctx)
		if unsolved[i] == nil && !how.NoLevels {
			unrated[i] = puzzles[i].Rate(ctx)
		}
	}
	emit := func(i int) error { return take(i, unsolved[i], unrated[i]) }
	pipeline := batch.Start(how.Threads, len(puzzles), work, emit)
	for i := range puzzles {
		if pipeline.Submit(i, 1) != nil {
			break // Close returns the error
		}
	}
	return pipeline.Close()
}

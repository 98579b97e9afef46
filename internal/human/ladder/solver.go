package ladder

import (
	"context"
	"errors"
	"sync"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/base/halt"
	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/human/position"
	"github.com/sudoku/sudoku/internal/human/technique"
)

// Only a puzzle with exactly one solution can be solved by steps.
var (
	ErrNoSolution        = errors.New("the puzzle has no solution")
	ErrMultipleSolutions = errors.New("the puzzle has more than one solution")
)

// ErrOutOfTechniques is for a puzzle with clues, whose ladder has an end.
var ErrOutOfTechniques = errors.New("no technique that is known finds a step")

// Solver takes one puzzle up a ladder, a step at a time.
type Solver struct {
	*position.Position
	Puzzle   sudoku.Puzzle
	Solution sudoku.Grid // once it is proved to be the only one

	hasClues bool
	start    *position.Position // to return to after looking ahead
	best     position.Deduction
	first    *position.Deduction
	keep     func(*position.Deduction) bool // sets first; made once, as a closure allocates
}

var solvers sync.Pool

func NewSolver(ctx context.Context, p sudoku.Puzzle) (*Solver, error) {
	rules, err := p.ResolveRules()
	if err != nil {
		return nil, err
	}
	if err := halt.Check(ctx); err != nil {
		return nil, err
	}
	b := board.Of(rules)
	s, _ := solvers.Get().(*Solver)
	if s == nil || s.Board != b && !s.Board.Equal(b) {
		s = &Solver{Position: position.New(position.NewGeometry(b)), hasClues: technique.HasClues(b)}
		s.keep = func(d *position.Deduction) bool { s.first = d; return false }
	}
	s.Context, s.Puzzle, s.Solution, s.Detailed, s.Thorough = ctx, p, sudoku.Grid{}, false, false
	s.Allowed, s.Answer = nil, s.Answer[:0]
	clear(s.Digits)
	p.Givens.AppendDigits(s.Digits[:0])
	if !s.Start(board.SetsOf(p.Candidates)) {
		s.Release()
		return nil, ErrNoSolution
	}
	if !p.Candidates.IsZero() {
		s.FillSettled()
	}
	return s, nil
}

// RecallGivens lets techniques tell what the puzzle gave from what was deduced.
// The Explainer's never ask.
func (s *Solver) RecallGivens() {
	if s.Allowed == nil {
		s.Allowed = board.SetsOf(s.Puzzle.Allowed())
	}
}

func (s *Solver) Release() {
	s.Context = nil
	solvers.Put(s)
}

// Prove makes sure that the puzzle has exactly one solution. Most puzzles never
// need it: filling the grid by steps that assume nothing is a proof in itself.
func (s *Solver) Prove() error {
	if !s.Solution.IsZero() {
		return nil
	}
	solution, err := Solve(s.Context, s.Puzzle)
	s.Solution, s.Answer = solution, solution.AppendDigits(s.Answer[:0])
	return err
}

// Solve returns a puzzle's solution, if it has exactly one.
func Solve(ctx context.Context, p sudoku.Puzzle) (sudoku.Grid, error) {
	result, err := sudoku.Solve(ctx, p)
	switch result.Status {
	case sudoku.NoSolution:
		return sudoku.Grid{}, ErrNoSolution
	case sudoku.Multiple:
		return sudoku.Grid{}, ErrMultipleSolutions
	}
	return result.Solution, err
}

// Next finds the next step. If that rates above limit, it may return a deduction
// that has nothing but a lower bound for its value.
func (s *Solver) Next(l *Ladder, limit float64) (*position.Deduction, error) {
	s.first = nil
	for i := 0; s.first == nil; i++ {
		if i == len(l.Rungs) && s.hasClues {
			return nil, ErrOutOfTechniques
		}
		t := l.rung(i)
		switch {
		case t.Least > limit:
			s.first = s.Begin(0, t.Least, 0)
		case t.General == nil && !t.AssumesUnique && !t.IsSlow:
			t.Find(s.Position, s.keep)
		case t.AppliesTo(s.Board):
			// A slow search is wasted on a puzzle that has several solutions, or none.
			if err := s.Prove(); err != nil {
				return nil, err
			}
			if l.IsGeneral && t.HasGeneralForm(s.Board) {
				s.choose(t.General)
			} else {
				t.Find(s.Position, s.keep)
			}
			if err := halt.Check(s.Context); err != nil {
				return nil, err
			}
		}
	}
	if s.first.Rating() > limit {
		return s.first, s.Prove()
	}
	return s.first, nil
}

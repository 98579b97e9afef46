package sudoku

import (
	"errors"
	"fmt"

	"github.com/sudoku/sudoku/internal/board"
)

// Puzzle is what there is to solve. Write it with field names, as in
// Puzzle{Givens: grid}: it may gain fields.
type Puzzle struct {
	_ struct{}

	// Givens are the digits that a solution must keep. They may be left out if
	// there are Candidates or Rules.
	Givens Grid

	// Candidates, if set, are the only digits that each cell may take (sukaku).
	Candidates Candidates

	// Rules, if nil, are the classic rules for the size.
	Rules *Rules
}

// Size returns the number of rows, or 0 for the zero Puzzle.
func (p Puzzle) Size() int {
	switch {
	case !p.Givens.IsZero():
		return p.Givens.Size()
	case !p.Candidates.IsZero():
		return p.Candidates.Size()
	}
	return p.Rules.Size()
}

// ResolveRules returns the rules in force, which are never nil. It returns an
// error if the parts of the puzzle differ in size, or if it has no rules and its
// size has no classic ones.
func (p Puzzle) ResolveRules() (*Rules, error) {
	size := p.Size()
	switch {
	case size == 0:
		return nil, errors.New("the puzzle has no grid")
	case !p.Candidates.IsZero() && p.Candidates.Size() != size:
		return nil, fmt.Errorf("the givens are %d×%[1]d and the candidates are %d×%[2]d", size, p.Candidates.Size())
	case p.Rules == nil:
		return NewRules(size)
	case p.Rules.Size() != size:
		return nil, fmt.Errorf("the puzzle is %d×%[1]d and the rules are for %d×%[2]d", size, p.Rules.Size())
	}
	return p.Rules, nil
}

// Clash returns the first two givens that hold the same digit where the rules
// forbid it. A puzzle with a clash has no solution.
func (p Puzzle) Clash() (first, second Cell, found bool) {
	rules, err := p.ResolveRules()
	if err != nil {
		return Cell{}, Cell{}, false
	}
	for cell := range p.Givens.cells() {
		digit := p.Givens.digit(cell)
		if digit == 0 {
			continue
		}
		for _, peer := range rules.board().Peers(cell) {
			if p.Givens.digit(peer) == digit {
				return cellAt(cell, rules.Size()), cellAt(peer, rules.Size()), true
			}
		}
	}
	return Cell{}, Cell{}, false
}

// Allowed returns the digits that each cell may take before any deduction: those that
// its given and its candidates leave it. It is zero if the parts differ in size.
func (p Puzzle) Allowed() Candidates {
	rules, err := p.ResolveRules()
	if err != nil {
		return Candidates{}
	}
	problem := rules.board().Problem(p.Givens.Digits(), board.SetsOf(p.Candidates))
	return Candidates(board.Pack(problem.Candidates))
}

// IsClassic9 reports whether the givens alone describe an ordinary 9×9 puzzle. Those
// are the ones that [SolveAll] solves many at a time.
func (p Puzzle) IsClassic9() bool {
	return p.Givens.size == 9 && p.Candidates.IsZero() && (p.Rules == nil || p.Rules.board().IsClassic9())
}

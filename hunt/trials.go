package hunt

import (
	"context"
	"slices"

	"github.com/sudoku/sudoku/internal/base/halt"
	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/solve/singles"
)

// maxWork bounds each measure, in trials times cells. It is a variable so that tests can
// lower it.
var maxWork = 81 << 22

const trialsPerCheck = 1024

// trials measures a puzzle by placing a digit, and seeing where singles lead.
type trials struct {
	ctx      context.Context
	singles  singles.Follower
	start    singles.Position // what singles leave of the puzzle
	solution singles.Position
	left     int // the trials that the measure may still make
}

func newTrials(ctx context.Context, p board.Problem, solution []uint8) *trials {
	t := &trials{ctx: ctx, start: p.Candidates, solution: p.Board.Problem(solution, nil).Candidates}
	t.singles.Board = p.Board
	t.singles.Start(t.start)
	return t
}

// try sets after to what singles make of a position with a digit in a cell. It returns
// false at a contradiction.
func (t *trials) try(after, before singles.Position, cell int, digit board.Digits) bool {
	t.left--
	if t.left%trialsPerCheck == 0 && halt.Check(t.ctx) != nil {
		t.left = 0
	}
	copy(after, before)
	return t.singles.Keep(after, cell, digit)
}

// least returns the first number from 1 that is enough, or 0 if singles alone are.
func (t *trials) least(isEnough func(n int) bool) int {
	if t.start.IsSolved() {
		return 0
	}
	t.left = maxWork / len(t.start)
	for n := 1; t.left > 0; n++ {
		if isEnough(n) {
			return n
		}
	}
	return Unmeasured
}

// addPlaced adds to a set of candidates the digits that a position has placed. A trial of
// one of those would lead no further than that position.
func addPlaced(set []board.Digits, p singles.Position) {
	for cell, digits := range p {
		if digits.IsSingle() {
			set[cell] |= digits
		}
	}
}

func (t *trials) backdoor() int {
	return t.least(func(cells int) bool { return t.hasBackdoor(t.start, cells, make([]board.Digits, len(t.start))) })
}

// hasBackdoor reports whether revealing some number of cells lets singles finish. The
// digits in useless are known to be in no such choice.
func (t *trials) hasBackdoor(p singles.Position, cells int, useless []board.Digits) bool {
	after, useless := slices.Clone(p), slices.Clone(useless)
	for cell, digit := range t.solution {
		if p[cell] == digit || useless[cell] == digit || t.left <= 0 {
			continue
		}
		t.try(after, p, cell, digit)
		if after.IsSolved() || cells > 1 && t.hasBackdoor(after, cells-1, useless) {
			return true
		}
		addPlaced(useless, after)
	}
	return false
}

func (t *trials) depth() int {
	p := slices.Clone(t.start)
	return t.least(func(depth int) bool {
		t.strikeOut(p, depth, t.solution)
		return p.IsSolved()
	})
}

// strikeOut removes each candidate that trials to a depth refute, until none is left, and
// returns false if that ends in a contradiction. The digits in sound need no trial.
func (t *trials) strikeOut(p singles.Position, depth int, sound []board.Digits) bool {
	if depth == 0 {
		return true
	}
	if !t.strikeOut(p, depth-1, sound) { // shallow trials are far cheaper, so they go first
		return false
	}
	after, survivors := slices.Clone(p), make([]board.Digits, len(p))
	for changed := true; changed; {
		changed = false
		clear(survivors)
		copy(survivors, sound)
		for cell := range p {
			for digit := range p[cell].All() {
				only := board.Only(digit)
				isUntried := p[cell].Has(digit) && !survivors[cell].Has(digit)
				if !isUntried || p[cell] == only || t.left <= 0 {
					continue
				}
				if t.try(after, p, cell, only) && t.strikeOut(after, depth-1, nil) {
					addPlaced(survivors, after)
					continue
				}
				changed = true
				if !t.singles.Keep(p, cell, ^only) || !t.strikeOut(p, depth-1, sound) {
					return false
				}
			}
		}
	}
	return true
}

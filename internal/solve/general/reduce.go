package general

import (
	"math/bits"

	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/solve/singles"
)

// Reduce removes, in place, candidates that are in no solution, and returns false
// if it finds that there is none. Afterwards no cell is empty, and no peer of a
// cell with one candidate has that digit. It treats all digits alike.
func Reduce(p board.Problem) bool {
	follower := singles.Follower{Board: p.Board}
	r := reducer{Problem: p, changed: true}
	for r.changed {
		r.changed = false
		if !follower.Start(p.Candidates) || !r.subsets() || !r.fish() {
			return false
		}
	}
	return true
}

// A reducer's methods return false at a contradiction.
type reducer struct {
	board.Problem
	changed bool
}

func (r *reducer) keep(cell int, digits board.Digits) {
	if r.Candidates[cell]&^digits != 0 {
		r.Candidates[cell] &= digits
		r.changed = true
	}
}

// subsets makes, in each unit, the eliminations of naked and hidden subsets of
// every size. Clause learning needs exponential time to count pigeons and holes.
func (r *reducer) subsets() bool {
	var m matching
	for _, unit := range r.Board.Units() {
		m.size = len(unit.Cells)
		for i, cell := range unit.Cells {
			m.options[i] = uint32(r.Candidates[cell])
		}
		if !m.prune() {
			return false
		}
		for i, cell := range unit.Cells {
			r.keep(cell, board.Digits(m.options[i]))
		}
	}
	return true
}

// fish does the same for each digit, which pairs rows with columns.
func (r *reducer) fish() bool {
	size := r.Board.Size()
	var byDigit [board.MaxSize]matching
	for cell, digits := range r.Candidates {
		for digit := range digits.All() {
			byDigit[digit-1].options[cell/size] |= 1 << (cell % size)
		}
	}
	for digit := 1; digit <= size; digit++ {
		m := &byDigit[digit-1]
		m.size = size
		before := m.options
		if !m.prune() {
			return false
		}
		for row := range size {
			for lost := before[row] &^ m.options[row]; lost != 0; lost &= lost - 1 {
				r.keep(row*size+bits.TrailingZeros32(lost), ^board.Only(digit))
			}
		}
	}
	return true
}

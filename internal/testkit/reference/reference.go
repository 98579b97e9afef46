// Package reference is a plain solver and checker that tests trust. It shares
// nothing with the engines but the board and its rules, and is slow on purpose:
// there should be nothing in it to get wrong.
package reference

import (
	"iter"
	"slices"

	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/rule"
)

// Solutions yields each solution as a new slice of digits.
func Solutions(p board.Problem) iter.Seq[[]uint8] {
	return func(yield func([]uint8) bool) {
		search(p.Board, slices.Clone(p.Candidates), make([]uint8, len(p.Candidates)), yield)
	}
}

// Count returns the number of solutions, stopping at limit unless that is 0.
func Count(p board.Problem, limit uint64) (count uint64) {
	for range Solutions(p) {
		count++
		if count == limit {
			break
		}
	}
	return count
}

// Solves reports whether digits is a solution of p.
func Solves(p board.Problem, digits []uint8) bool {
	if len(digits) != len(p.Candidates) {
		return false
	}
	for cell, digit := range digits {
		if digit == 0 || !p.Candidates[cell].Has(int(digit)) {
			return false
		}
		for _, peer := range p.Board.Peers(cell) {
			if digits[peer] == digit {
				return false
			}
		}
	}
	return rule.Obeys(p.Board, digits)
}

type placement struct{ cell, digit int }

func search(b *board.Board, candidates []board.Digits, digits []uint8, yield func([]uint8) bool) bool {
	if !rule.Obeys(b, digits) {
		return true
	}
	if !slices.Contains(digits, 0) {
		return yield(slices.Clone(digits))
	}
	for _, choice := range fewestChoices(b, candidates, digits) {
		next := slices.Clone(candidates)
		next[choice.cell] = board.Only(choice.digit)
		for _, peer := range b.Peers(choice.cell) {
			next[peer] &^= next[choice.cell]
		}
		digits[choice.cell] = uint8(choice.digit)
		more := search(b, next, digits, yield)
		digits[choice.cell] = 0
		if !more {
			return false
		}
	}
	return true
}

// fewestChoices returns the candidates of an open cell, or the places for a
// digit in a unit, whichever are fewest. Every solution has exactly one of them.
func fewestChoices(b *board.Board, candidates []board.Digits, digits []uint8) (best []placement) {
	tightest := -1
	for cell := range digits {
		if digits[cell] == 0 && (tightest < 0 || candidates[cell].Len() < candidates[tightest].Len()) {
			tightest = cell
		}
	}
	for digit := range candidates[tightest].All() {
		best = append(best, placement{tightest, digit})
	}
	var places []placement
	for _, unit := range b.Units() {
		for digit := 1; digit <= b.Size() && len(best) > 1; digit++ {
			places = places[:0]
			placed := false
			for _, cell := range unit.Cells {
				placed = placed || int(digits[cell]) == digit
				if candidates[cell].Has(digit) {
					places = append(places, placement{cell, digit})
				}
			}
			if !placed && len(places) < len(best) {
				best = slices.Clone(places)
			}
		}
	}
	return best
}

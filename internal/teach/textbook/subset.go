package textbook

import (
	"slices"

	"github.com/sudoku/sudoku/internal/board"
)

// subset finds n cells of a unit that have only n candidates between them. They
// use up those digits, so the rest of the unit loses them.
//
// Trying every set of cells would mean 2²⁵ sets a unit on the largest board. A
// shortcut after Jean-Charles Régin finds the same deductions. First seat each
// cell at a digit of its own. The n cells of a subset must sit at its n digits,
// so the smallest subset around a cell is that cell, whoever sits at its other
// candidates, whoever sits at theirs, and so on.
func subset(p *Position) (Step, bool) {
	for u, unit := range p.Board.Units() {
		seats := seating{p: p}
		for _, cell := range unit.Cells {
			var tried board.Digits
			if !seats.seat(cell, &tried) {
				return Step{Kind: TooFewDigits, Unit: u, Pattern: append(seats.at(tried), cell), Digits: tried}, true
			}
		}
		for _, cell := range unit.Cells {
			cells, digits := seats.subsetAround(cell)
			if losers := p.holding(digits, unit.Cells, cells...); len(losers) > 0 {
				return Step{Kind: Subset, Unit: u, Pattern: cells, Digits: digits, Losers: losers}, true
			}
		}
	}
	return Step{}, false
}

// seating gives cells of one unit a different candidate each.
type seating struct {
	p      *Position
	taken  board.Digits
	cellAt [board.MaxSize + 1]int
}

// seat finds a digit for cell: one that is free, or whose cell can move to
// another. It reports false if there is none, having tried too few to go round.
func (s *seating) seat(cell int, tried *board.Digits) bool {
	for digit := range s.p.Candidates[cell].All() {
		if tried.Has(digit) {
			continue
		}
		*tried |= board.Only(digit)
		if !s.taken.Has(digit) || s.seat(s.cellAt[digit], tried) {
			s.taken |= board.Only(digit)
			s.cellAt[digit] = cell
			return true
		}
	}
	return false
}

// subsetAround returns the smallest subset that has cell in it.
func (s *seating) subsetAround(cell int) (cells []int, digits board.Digits) {
	for cells = []int{cell}; s.p.union(cells) != digits; cells = s.at(digits) {
		digits = s.p.union(cells)
	}
	return cells, digits
}

// at returns the cells that sit at the digits, in reading order.
func (s *seating) at(digits board.Digits) []int {
	cells := make([]int, 0, digits.Len())
	for digit := range digits.All() {
		cells = append(cells, s.cellAt[digit])
	}
	slices.Sort(cells)
	return cells
}

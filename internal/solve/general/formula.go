package general

import (
	"slices"

	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/rule"
	"github.com/sudoku/sudoku/internal/solve/clauses"
	"github.com/sudoku/sudoku/internal/solve/sat"
)

// formula is a reduced problem as a formula, with a variable for each candidate
// of each open cell.
type formula struct {
	solver   sat.Solver
	board    *board.Board
	open     []board.Digits // by cell: its candidates, or none if it is placed
	literals []sat.Literal  // by cell, then digit
	digits   []uint8
	group    []sat.Literal
}

func (f *formula) literal(cell, digit int) sat.Literal {
	return f.literals[cell*f.board.Size()+digit-1]
}

func (f *formula) encode(p board.Problem) {
	f.board = p.Board
	f.encodeCells(p.Candidates)
	for _, unit := range f.board.Units() {
		f.encodeUnit(unit)
	}
	f.encodeLonePeers()
	if rule.HasMeanings(p.Board) {
		clauses.Write(meanings{f}, p)
	}
}

func (f *formula) encodeCells(candidates []board.Digits) {
	size := f.board.Size()
	f.open, f.digits = append(f.open[:0], candidates...), f.digits[:0]
	f.literals = slices.Grow(f.literals[:0], len(candidates)*size)[:len(candidates)*size]
	for cell, digits := range candidates {
		f.digits = append(f.digits, uint8(digits.Lowest()))
		if digits.IsSingle() {
			f.open[cell] = 0
			continue
		}
		f.group = f.group[:0]
		for digit := range digits.All() {
			l := f.solver.NewVariable()
			f.literals[cell*size+digit-1] = l
			f.group = append(f.group, l)
		}
		f.solver.ExactlyOne(f.group...)
	}
}

func (f *formula) encodeUnit(unit board.Unit) {
	var lacking board.Digits
	for _, cell := range unit.Cells {
		lacking |= f.open[cell]
	}
	for digit := range lacking.All() {
		f.group = f.group[:0]
		for _, cell := range unit.Cells {
			if f.open[cell].Has(digit) {
				f.group = append(f.group, f.literal(cell, digit))
			}
		}
		f.solver.ExactlyOne(f.group...)
	}
}

// encodeLonePeers keeps apart the peers that share no unit.
func (f *formula) encodeLonePeers() {
	if !f.board.HasLonePeers() {
		return
	}
	for cell, digits := range f.open {
		for _, peer := range f.board.Peers(cell) {
			common := digits & f.open[peer]
			if peer < cell || common == 0 || f.board.ShareUnit(cell, peer) {
				continue
			}
			for digit := range common.All() {
				f.solver.AtLeastOne(f.literal(cell, digit).Not(), f.literal(peer, digit).Not())
			}
		}
	}
}

// decode returns the digits of the solver's model. Most are those of the last.
func (f *formula) decode() []uint8 {
	for cell, digits := range f.open {
		if digits == 0 || f.solver.Holds(f.literal(cell, int(f.digits[cell]))) {
			continue
		}
		for digit := range digits.All() {
			if f.solver.Holds(f.literal(cell, digit)) {
				f.digits[cell] = uint8(digit)
				break
			}
		}
	}
	return f.digits
}

package textbook

import (
	"slices"

	"github.com/sudoku/sudoku/internal/board"
)

// Position is a puzzle part of the way to its solution.
type Position struct {
	Board      *board.Board
	Digits     []uint8        // 0 in an open cell
	Candidates []board.Digits // a filled cell has its digit as its one candidate

	clues []clue
}

// Start places the givens of a problem. If two of them clash, it leaves one with
// no candidate and reports false.
func Start(problem board.Problem) (p *Position, ok bool) {
	b := problem.Board
	p = &Position{b, make([]uint8, b.Cells()), slices.Clone(problem.Candidates), cluesOf(b)}
	for cell, given := range problem.Candidates {
		if given.IsSingle() {
			if p.Candidates[cell] == 0 {
				return p, false
			}
			p.place(cell, given.Lowest())
		}
	}
	return p, true
}

// Clone returns a copy that can be changed without changing p.
func (p *Position) Clone() *Position {
	return &Position{p.Board, slices.Clone(p.Digits), slices.Clone(p.Candidates), p.clues}
}

// place puts a digit in a cell, and takes it from the cell's peers.
func (p *Position) place(cell, digit int) {
	p.Digits[cell], p.Candidates[cell] = uint8(digit), board.Only(digit)
	p.remove(board.Only(digit), p.Board.Peers(cell))
}

// remove takes digits from the candidates of cells.
func (p *Position) remove(digits board.Digits, cells []int) {
	for _, cell := range cells {
		p.Candidates[cell] &^= digits
	}
}

func (p *Position) isOpen(cell int) bool { return p.Digits[cell] == 0 }

// held returns the digit in a cell as a set, which is empty for an open cell.
func (p *Position) held(cell int) board.Digits { return board.Only(int(p.Digits[cell])) }

// OpenCells returns the cells that have no digit, in reading order.
func (p *Position) OpenCells() (open []int) {
	for cell := range p.Digits {
		if p.isOpen(cell) {
			open = append(open, cell)
		}
	}
	return open
}

// union returns every candidate of the cells.
func (p *Position) union(cells []int) (digits board.Digits) {
	for _, cell := range cells {
		digits |= p.Candidates[cell]
	}
	return digits
}

// holding returns those of the cells that have any of the digits as candidates,
// but for some exceptions.
func (p *Position) holding(digits board.Digits, cells []int, except ...int) (found []int) {
	for _, cell := range cells {
		if p.Candidates[cell]&digits != 0 && !slices.Contains(except, cell) {
			found = append(found, cell)
		}
	}
	return found
}

package check

import (
	"hash/maphash"
	"slices"

	"github.com/sudoku/sudoku/internal/board"
)

// census is what some solutions of a problem have in each cell.
type census struct {
	problem board.Problem
	count   uint64 // those that were found in one run
	isWhole bool   // there are no others
	first   []uint8

	times   [][board.MaxSize + 1]uint64 // by cell and digit; past 2, one may count twice
	witness [][board.MaxSize + 1]uint64 // a hash of the last solution that was counted there
}

var witnessSeed = maphash.MakeSeed()

func takeCensus(work *budget, p board.Problem, limit uint64) *census {
	c := &census{problem: p}
	c.times = make([][board.MaxSize + 1]uint64, len(p.Candidates))
	c.witness = slices.Clone(c.times)
	err := work.enumerate(p, func(digits []uint8) bool {
		c.add(digits)
		c.count++
		return c.count < limit
	})
	c.isWhole = err == nil && c.count < limit
	return c
}

func (c *census) add(solution []uint8) {
	if c.first == nil {
		c.first = slices.Clone(solution)
	}
	hash := maphash.Bytes(witnessSeed, solution)
	for cell, digit := range solution {
		if c.witness[cell][digit] != hash {
			c.times[cell][digit]++
			c.witness[cell][digit] = hash
		}
	}
}

// varies reports whether a cell is known to take more than one digit.
func (c *census) varies(cell int) bool {
	digits := 0
	for _, n := range c.times[cell] {
		if n > 0 {
			digits++
		}
	}
	return digits > 1
}

// varyingCells returns the cells in which solutions differ, and whether that is all of
// them. Each solution that is found settles many cells, so few need asking about.
func (c *census) varyingCells(work *budget) (cells []int, isAll bool) {
	if c.first == nil {
		return nil, false
	}
	isOpen := make([]bool, len(c.first))
	for cell, digit := range c.first {
		others := c.problem.Candidates[cell] &^ board.Only(int(digit))
		if c.isWhole || others == 0 || c.varies(cell) {
			continue
		}
		count, err := work.count(with(c.problem, cell, others), 1, c.add)
		isOpen[cell] = err != nil
		if count > 0 && !c.varies(cell) { // the 9×9 kernels do not show what they find
			cells = append(cells, cell)
		}
	}
	isAll = true
	for cell := range c.first {
		if c.varies(cell) {
			cells = append(cells, cell)
		} else if isOpen[cell] {
			isAll = false
		}
	}
	slices.Sort(cells)
	return cells, isAll
}

// complete asks about each digit of each cell that has been seen less than twice, until
// it knows for all whether they are in no solution, in one, or in more.
func (c *census) complete(work *budget) bool {
	if c.isWhole {
		return true
	}
	p := c.problem
	for cell := range c.times {
		open := p.Candidates[cell]
		for _, peer := range p.Board.Peers(cell) {
			if p.Candidates[peer].IsSingle() {
				open &^= p.Candidates[peer]
			}
		}
		for digit := range open.All() {
			if c.times[cell][digit] >= 2 {
				continue
			}
			count, err := work.count(with(p, cell, board.Only(digit)), 2, c.add)
			if err != nil {
				return false
			}
			c.times[cell][digit] = count
		}
	}
	return true
}

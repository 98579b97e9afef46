package clues

import (
	"slices"

	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/rule"
)

// cageSizes is drawn from for the size that a cage is to grow to.
var cageSizes = []int{2, 2, 2, 2, 2, 3, 3, 3, 4, 4}

// Cages is a killer's cages. They cover the grid, each is in one piece and has no digit
// twice, and the symmetry takes each to a cage. Its methods leave it as it is.
type Cages struct {
	*Sheet
	cageOf []int // each cell's cage, by the number of one of its cells
}

// Cages lays cages.
func (s *Sheet) Cages() Cages {
	all := make([]int, s.Board.Cells())
	for cell := range all {
		all[cell] = cell
	}
	return Cages{s, all}.regrow(slices.Clone(all), s.largestCage()).withoutSwaps()
}

func (s *Sheet) largestCage() int { return min(5, s.Board.Size()/2+1) }

// Group returns the cages as clues.
func (c Cages) Group() (group Group) {
	for cell, cage := range c.cageOf {
		if cell == cage {
			cells := c.cellsWith(cell)
			group = append(group, c.clue(rule.Cage, cells, c.sum(cells)))
		}
	}
	return group
}

// Singles counts the cages of one cell, which are givens in disguise.
func (c Cages) Singles() (count int) {
	sizes := make([]int, len(c.cageOf))
	for _, cage := range c.cageOf {
		sizes[cage]++
	}
	for _, size := range sizes {
		if size == 1 {
			count++
		}
	}
	return count
}

// Borders returns the sides that lie between two cages, in random order, one for each
// two cages.
func (c Cages) Borders() (borders [][2]int) {
	seen := map[[2]int]bool{}
	for cell, cage := range c.cageOf {
		for _, other := range c.Board.Beside(cell) {
			if pair := [2]int{cage, c.cageOf[other]}; pair[0] < pair[1] && !seen[pair] {
				seen[pair] = true
				borders = append(borders, [2]int{cell, other})
			}
		}
	}
	return shuffled(borders, c.Random)
}

// Merge returns the cages without a border and its images, if that leaves them sound.
func (c Cages) Merge(border [2]int) (merged Cages, ok bool) {
	return c.join(border[0], border[1], c.largestCage())
}

// join puts two cells in one cage, and likewise their images, unless a cage would then
// have a digit twice or too many cells.
func (c Cages) join(cell, other, largest int) (joined Cages, ok bool) {
	if c.cageOf[cell] == c.cageOf[other] {
		return c, false
	}
	joined = Cages{c.Sheet, slices.Clone(c.cageOf)}
	for a, b := cell, other; joined.cageOf[a] != joined.cageOf[b] || a != cell || b != other; {
		for _, moved := range joined.cellsWith(b) {
			joined.cageOf[moved] = joined.cageOf[a]
		}
		if !joined.isSound(a, largest) {
			return c, false
		}
		a, b = c.Image(a), c.Image(b)
	}
	return joined, true
}

func (c Cages) isSound(cell, largest int) bool {
	cells := c.cellsWith(cell)
	var digits board.Digits
	for _, member := range cells {
		digits |= board.Only(c.digit(member))
	}
	return digits.Len() == len(cells) && len(cells) <= largest
}

// regrow takes apart the cages of some cells and their images, and makes new ones.
func (c Cages) regrow(cells []int, largest int) Cages {
	c.cageOf = slices.Clone(c.cageOf)
	for _, cell := range cells {
		for range 4 { // no symmetry has more images
			c.cageOf[cell] = cell
			cell = c.Image(cell)
		}
	}
	isAlone := func(cell int) bool { return c.sizeAt(cell) == 1 }
	isCaged := func(cell int) bool { return !isAlone(cell) }
	for _, cell := range shuffled(cells, c.Random) {
		if isCaged(cell) {
			continue
		}
		size := min(cageSizes[c.Random.IntN(len(cageSizes))], largest)
		for grew := true; grew && c.sizeAt(cell) < size; {
			c, grew = c.joinBest(cell, slices.DeleteFunc(c.around(c.cellsWith(cell)), isCaged), largest)
		}
	}
	for _, cell := range cells {
		if isAlone(cell) {
			c, _ = c.joinBest(cell, c.Board.Beside(cell), max(largest, 3))
		}
	}
	return c
}

// joinBest joins a cell's cage to that of one of some cells beside it. As setters do, it
// favours sums that are far from the average, and so can be made in few ways.
func (c Cages) joinBest(cell int, others []int, largest int) (best Cages, ok bool) {
	best, bestScore := c, -1
	for _, other := range others {
		joined, isJoined := c.join(cell, other, largest)
		if !isJoined {
			continue
		}
		cells := joined.cellsWith(cell)
		offset := 2*c.sum(cells) - len(cells)*(c.Board.Size()+1)
		score := max(offset, -offset)*2/len(cells) + c.Random.IntN(c.Board.Size())
		if score > bestScore {
			best, bestScore = joined, score
		}
	}
	return best, bestScore >= 0
}

// cellsWith returns the cells of a cell's cage.
func (c Cages) cellsWith(cell int) []int {
	cells := make([]int, 0, 5)
	for other, cage := range c.cageOf {
		if cage == c.cageOf[cell] {
			cells = append(cells, other)
		}
	}
	return cells
}

func (c Cages) sizeAt(cell int) int { return len(c.cellsWith(cell)) }

// around returns the cells beside some, once for each side that they share with them.
func (c Cages) around(cells []int) (others []int) {
	for _, cell := range cells {
		others = append(others, c.Board.Beside(cell)...)
	}
	return slices.DeleteFunc(others, func(other int) bool { return slices.Contains(cells, other) })
}

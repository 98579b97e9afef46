package propagate

import (
	"slices"

	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/rule"
)

// root is a part of a search that stands for others like it.
type root struct {
	share
	candidates []board.Digits
}

// rootsOf divides a count so as to use a symmetry, if the problem has one.
func rootsOf(p board.Problem) []root {
	b := p.Board
	whole := root{share{weight: 1}, p.Candidates}
	if rule.Keeps(b, rule.DigitSwaps) {
		whole.twins = p.Twins()
		return []root{whole}
	}
	rows, cols := b.Box()
	hasCentreBox := rows == cols && rows%2 == 1
	isEmpty := slices.Min(p.Candidates) == board.UpTo(b.Size())
	if !hasCentreBox || !isEmpty || !rule.Keeps(b, rule.Turns) {
		return []root{whole}
	}
	roots := turnedOneWay(b)
	if !rule.Keeps(b, rule.Reversal) {
		return roots
	}
	// A low digit in the centre stands for a high one too.
	centre, middle := b.Cells()/2, (b.Size()+1)/2
	for _, r := range roots {
		low := root{share{weight: 2 * r.weight}, slices.Clone(r.candidates)}
		low.candidates[centre], r.candidates[centre] = board.UpTo(middle-1), board.Only(middle)
		roots = append(roots, low)
	}
	return roots
}

// turnedOneWay returns the parts of an empty grid in which the least digit beside the centre
// is above it, and that on its left is less than that on its right. Just one of the eight
// turns of each solution is like that.
func turnedOneWay(b *board.Board) (roots []root) {
	const turns = 8
	size, centre := b.Size(), b.Cells()/2
	over := func(digit int) board.Digits { return board.UpTo(size) &^ board.UpTo(digit) }
	for above := 1; above < size; above++ {
		for left := above + 1; left < size; left++ {
			candidates := b.Problem(nil, nil).Candidates
			candidates[centre-size], candidates[centre+size] = board.Only(above), over(above)
			candidates[centre-1], candidates[centre+1] = board.Only(left), over(left)
			roots = append(roots, root{share{weight: turns}, candidates})
		}
	}
	return roots
}

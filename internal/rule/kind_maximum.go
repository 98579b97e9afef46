package rule

import (
	"slices"

	"github.com/sudoku/sudoku/internal/board"
)

// Maximum marks a cell that is above each side neighbour that lacks the same mark.
var Maximum = register(Kind{
	Name:     "maximum",
	Title:    "Maximum",
	Aliases:  []string{"max"},
	Sentence: "A shaded cell is greater than each neighbour that its arrows point at.",
	Usage:    "The cell.",
	Cells:    anyCells,
	PerCell:  true,
	Meaning:  pairRule{unmarkedNeighbours, isGreater},
	Draw:     func(b *board.Board, c board.Constraint) []Shape { return drawExtreme(b, c, 0.35, 0.44) },
})

// unmarkedNeighbours pairs a clue's cell with each side neighbour that has no clue of its kind.
func unmarkedNeighbours(b *board.Board, c board.Constraint) (pairs [][2]int) {
	for _, other := range slices.Sorted(slices.Values(b.Beside(c.Cells[0]))) {
		mark := board.Constraint{Kind: c.Kind, Cells: []int{other}}
		if _, isMarked := slices.BinarySearchFunc(b.Clues(), mark, board.Constraint.Compare); !isMarked {
			pairs = append(pairs, [2]int{c.Cells[0], other})
		}
	}
	return pairs
}

// drawExtreme draws an arrow on the way to each neighbour, with its tail and its tip so
// far from the cell's middle.
func drawExtreme(b *board.Board, c board.Constraint, tail, tip float64) []Shape {
	shapes := shadeCells(b, c.Cells)
	for _, pair := range unmarkedNeighbours(b, c) {
		from, to := middle(b, pair[0]), middle(b, pair[1])
		arrow := chevron(from.towards(to, tail), from.towards(to, tip), 0.09)
		shapes = append(shapes, stroke(Over, Black, hairline, arrow...))
	}
	return shapes
}

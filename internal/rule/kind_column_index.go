package rule

import (
	"slices"

	"github.com/sudoku/sudoku/internal/board"
)

// ColumnIndex marks a cell whose digit names the column in which its row has the number
// of the cell's own column.
var ColumnIndex = register(Kind{
	Name:     "column-index",
	Title:    "Column index",
	Aliases:  []string{"column-indexer"},
	Sentence: "A digit V in a cell marked C, in column N, puts N in column V of that row.",
	Usage:    "The cell.",
	Cells:    anyCells,
	PerCell:  true,
	Meaning:  indexRule{unit: 0},
	Draw:     func(b *board.Board, c board.Constraint) []Shape { return drawIndex(b, c, "C") },
})

// indexRule means that a cell's digit points at the place, in one of its units, of the
// digit that is the cell's own place.
type indexRule struct {
	unit int // among the cell's units: 0 for its row, and 1 for its column
}

func (r indexRule) lineOf(b *board.Board, c board.Constraint) (cells []int, own int) {
	cells = b.Units()[b.UnitsOf(c.Cells[0])[r.unit]].Cells
	return cells, 1 + slices.Index(cells, c.Cells[0])
}

func (r indexRule) Holds(b *board.Board, c board.Constraint, grid []uint8) bool {
	cells, own := r.lineOf(b, c)
	found := int(grid[cells[grid[c.Cells[0]]-1]])
	return found == 0 || found == own
}

func (r indexRule) AddTo(m *Model, c board.Constraint) {
	cells, own := r.lineOf(m.Board, c)
	for i, cell := range cells {
		if cell != c.Cells[0] {
			fits := func(pointer, digit int) bool { return (pointer == i+1) == (digit == own) }
			m.relate([][2]int{{c.Cells[0], cell}}, fits)
		}
	}
}

func drawIndex(b *board.Board, c board.Constraint, letter string) []Shape {
	return append(shadeCells(b, c.Cells), label(pointIn(b, c.Cells[0], 0.86, 0.86), letter, 0.2))
}

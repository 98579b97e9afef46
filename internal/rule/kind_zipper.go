package rule

import "github.com/sudoku/sudoku/internal/board"

// Zipper is a line on which cells equally far from the middle all have one sum. A
// middle cell holds that sum.
var Zipper = register(Kind{
	Name:    "zipper",
	Title:   "Zipper",
	Aliases: []string{"zipper-line"},
	Sentence: "On a toothed line, digits equally far from the middle have the same sum: " +
		"the middle digit, if there is one.",
	Usage: "The line, from end to end.",
	Cells: atLeast(2),
	Check: checkLine,
	Meaning: sumRule(func(b *board.Board, c board.Constraint) (sums []Sum) {
		var runs [][]int
		for _, pair := range fromBothEnds(b, c) {
			runs = append(runs, pair[:])
		}
		if len(c.Cells)%2 == 0 {
			return equalSums(runs)
		}
		for _, pair := range runs {
			sums = append(sums, Sum{}.plus(1, pair...).plus(-1, c.Cells[len(runs)]))
		}
		return sums
	}),
	Draw: func(b *board.Board, c board.Constraint) []Shape {
		return []Shape{line(b, c.Cells, Purple, 0.08), line(b, c.Cells, Purple, 0.3, 0.05, 0.12)}
	},
})

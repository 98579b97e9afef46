package main

import (
	. "github.com/sudoku/sudoku/internal/_asm/simd"
	"github.com/sudoku/sudoku/internal/solve/lanes/layout"
)

// The solo kernel's choice of a cell decides which solution comes first, which users
// rely on. So it has a score of its own (see layout.LoosePenalty), which must not change.

// soloChoice returns, in every lane, the index in box order of the best cell.
func soloChoice(node, scratch []Vec) Vec {
	rows, cols := countOpen(node)
	firstIndex := perBox(func(box int) int { return 9 * box })
	inBox := SetAside(Add(ShiftLeft(Fold(Add, rows...), indexBits), firstIndex), scratch[3])
	rows = Each(3, func(i int) Vec { return SetAside(rows[i], scratch[i]) })
	outside := func(open []Vec, triad func([]Vec, int) Vec, neighbour func(Vec, int) Vec) func(int) beyondBox {
		return func(line int) beyondBox {
			digits := triad(node, line)
			return beyondBox{
				digits: Or(neighbour(digits, 1), neighbour(digits, 2)),
				open:   Add(neighbour(open[line], 1), neighbour(open[line], 2)),
			}
		}
	}
	keys := Add(inBox, bestKey(node, outside(rows, rowTriad, inBand), outside(cols, colTriad, inStack)))
	return Without(Every(1<<indexBits-1), LeastOfAll(Xor(keys, Every(-1))))
}

// countOpen returns the number of open cells in each triad of a box.
func countOpen(cells []Vec) (rows, cols []Vec) {
	rows, cols = make([]Vec, 3), make([]Vec, 3)
	addTo := func(sum *Vec, v Vec) {
		if *sum != nil {
			v = Add(*sum, v)
		}
		*sum = v
	}
	for i, cell := range cells {
		open := Least(withoutLowest(cell), Every(1))
		addTo(&rows[i/3], open)
		addTo(&cols[i%3], open)
	}
	return rows, cols
}

// beyondBox describes the six cells of a line that lie outside a box.
type beyondBox struct{ digits, open Vec }

// bestKey returns the greatest key in a box, but for what all its cells share: the
// open cells of the box itself, and the index of its first cell.
func bestKey(cells []Vec, inRow, inCol func(line int) beyondBox) Vec {
	var colDigits, colKeys [3]Vec
	for col := range 3 {
		line := inCol(col)
		colDigits[col], colKeys[col] = line.digits, Add(ShiftLeft(line.open, indexBits), Every(col))
	}
	return FoldEach(Greatest, 3, func(row int) Vec {
		line := inRow(row)
		best := FoldEach(Greatest, 3, func(col int) Vec {
			cell := Load(cells[3*row+col])
			key := Add(ByCount(cell, layout.Urgency[:], indexBits+1), colKeys[col])
			loose := WithoutBoth(cell, line.digits, colDigits[col])
			return LessIfAny(key, Every(layout.LoosePenalty<<indexBits), loose)
		})
		return Add(best, Add(ShiftLeft(line.open, indexBits), Every(3*row)))
	})
}

package main

import (
	. "github.com/sudoku/sudoku/internal/_asm/simd"
	"github.com/sudoku/sudoku/internal/solve/lanes/layout"
)

// A cell's key is its score (see layout.LoosePenalty) above its index, so the
// greatest key names the best cell.
const indexBits = 7

func choose() {
	w := workspace()
	surveyBoxes(w, Pointer("from"))

	best, firstIndex := Variable(Every(0)), w.Field("Scratch").At(0)
	Store(best, firstIndex)
	parent := w.Field("Parent").Cursor()
	forEachVisit(w.Field("Surveys"), [9]int{0, 1, 2, 3, 4, 5, 6, 7, 8}, func(v visit) {
		outside := func(others [2]Ref, triads string) func(int) beyondBox {
			return func(line int) beyondBox {
				of := func(other int, field string) Vec { return others[other].Field(field).At(line) }
				return beyondBox{
					digits: Or(of(0, triads), of(1, triads)),
					open:   Add(of(0, "OpenIn"+triads), of(1, "OpenIn"+triads)),
				}
			}
		}
		key := bestKey(parent.Vectors(9), outside(v.band, "Rows"), outside(v.stack, "Cols"))
		Update(best, Greatest, Add(key, Add(ShiftLeft(v.self.Field("Open"), indexBits), firstIndex)))
		Store(Add(firstIndex, Every(9)), firstIndex)
		parent.Advance(9)
	})
	Store(And(best, Every(1<<indexBits-1)), w.Field("Choice"))
	Return()
}

// surveyBoxes fills in Parent and Surveys from the stack.
func surveyBoxes(w Ref, from Mem) {
	parent, surveys := w.Field("Parent").Cursor(), w.Field("Surveys").Cursor()
	Repeat(9, func() {
		cells := Each(9, func(i int) Vec { return Load(from.Offset(i * stackRow)) })
		for i, cell := range cells {
			Store(cell, parent.At(i))
		}
		survey := surveys.At(0)
		storeTriads(cells, survey)
		rows, cols := countOpen(cells)
		for i := range 3 {
			Store(rows[i], survey.Field("OpenInRows").At(i))
			Store(cols[i], survey.Field("OpenInCols").At(i))
		}
		Store(Fold(Add, rows...), survey.Field("Open"))
		Advance(from.Base, 9*stackRow)
		parent.Advance(9)
		surveys.Advance(1)
	})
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

// urgencyOf returns a cell's layout.Urgency as a part of its key.
func urgencyOf(cell Vec) Vec { return ByCount(cell, layout.Urgency[:], indexBits+1) }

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
			key := Add(urgencyOf(cell), colKeys[col])
			loose := WithoutBoth(cell, line.digits, colDigits[col])
			return LessIfAny(key, Every(layout.LoosePenalty<<indexBits), loose)
		})
		return Add(best, Add(ShiftLeft(line.open, indexBits), Every(3*row)))
	})
}

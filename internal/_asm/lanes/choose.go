package main

import . "github.com/sudoku/sudoku/internal/_asm/simd"

// A search branches on the cell where a guess should lead soonest to a contradiction.
// A cell's key is its score above its index, so the greatest key names that cell.
const indexBits = 7

// The terms of the score were fitted to the sizes of searches, and then rounded. In points:
//
//   - less 12 for each candidate
//   - 3 for each open cell in the box, and 2 for each in the row and column beyond it
//   - less 2 for each open cell in the cell's own two triads
//   - 8 for each of the three good signs that withSigns describes
const (
	point     = 1 << indexBits
	signWorth = 8 * point
	bias      = 48 * point // keeps every partial sum above 0
)

// halfFewness is indexed by a number of candidates. Any open cell outscores a solved one.
var halfFewness = []byte{2: 102, 3: 96, 4: 90, 5: 84, 6: 78, 7: 72, 8: 66, 9: 60}

// fewnessOf returns the part of a key that comes from the number of candidates.
func fewnessOf(cell Vec) Vec { return ByCount(cell, halfFewness, indexBits+1) }

func storeChoice(w Ref, key Vec) { Store(And(key, Every(point-1)), w.Field("Choice")) }

func choose() {
	w := workspace()
	surveyBoxes(w, inStackAt(Pointer("from")))

	// Registers are short, so these two borrow fields that are not yet needed.
	best, firstIndex := w.Field("Choice"), w.Field("Options")
	Store(Every(0), best)
	Store(Every(0), firstIndex)
	parent := w.Field("Parent").Cursor()
	forEachVisit(surveysOf(w), func(v visit) {
		key := bestKeyInBox(parent.Vectors(9), v, w.Field("Scratch").Vectors(9))
		Store(Greatest(Add(key, firstIndex), best), best)
		Store(Add(firstIndex, Every(9)), firstIndex)
		parent.Advance(9)
	})
	storeChoice(w, best)
	Return()
}

// lineView is what a row or a column means to its three cells in a box.
type lineView struct {
	key      Vec // its part of their keys
	paired   Vec // the digits of their peers that have two candidates
	repeated Vec // the digits that are in two of the three
}

// viewOf takes the "Rows" or "Cols" of a box's survey and of its neighbours'.
func viewOf(own Ref, others [2]Ref, lines string, line int, repeated Vec) lineView {
	p, q := others[0].Field(lines).At(line), others[1].Field(lines).At(line)
	return lineView{
		key:      Sub(Add(p.Field("Open"), q.Field("Open")), own.Field(lines).At(line).Field("Open")),
		paired:   Or(p.Field("Paired"), q.Field("Paired")),
		repeated: repeated,
	}
}

// withSigns adds to a key for the good signs that a cell shows, or takes from it for their lack.
func withSigns(key, worth, cell, spread Vec, row, col lineView) Vec {
	// All its digits are spread, so any guess has effects along both lines.
	key = LessIfAny(key, worth, Without(cell, spread))
	// A spread digit is in no other cell of either triad, so ruling it out has effects too.
	key = MoreIfAny(key, worth, WithoutEither(And(cell, spread), row.repeated, col.repeated))
	// Each of its digits is also in a peer with two candidates, so any guess solves one.
	return LessIfAny(key, worth, WithoutEither(cell, row.paired, col.paired))
}

// spreadDigits returns the digits that are in two row triads and in two column triads of a
// box, and those that are repeated within each triad. It needs six vectors of scratch.
func spreadDigits(cells, scratch []Vec) (spread Vec, inRow, inCol [3]Vec) {
	inTwoRows := InTwo(func(row int) Vec {
		triad, repeated := InOneAndInTwo(cells[3*row], cells[3*row+1], cells[3*row+2])
		inRow[row] = SetAside(repeated, scratch[row])
		return triad
	})
	inTwoCols := InTwo(func(col int) Vec {
		triad, repeated := InOneAndInTwo(cells[col], cells[col+3], cells[col+6])
		inCol[col] = SetAside(repeated, scratch[3+col])
		return triad
	})
	return And(inTwoRows, inTwoCols), inRow, inCol
}

// bestKeyInBox returns the greatest key in a box, less the index of its first cell.
func bestKeyInBox(cells []Vec, v visit, scratch []Vec) Vec {
	own := func(lines, field string) func(int) Vec {
		return func(line int) Vec { return v.self.Field(lines).At(line).Field(field) }
	}
	spread, repeatedInRow, repeatedInCol := spreadDigits(cells, scratch)
	pairedInBox := SetAside(Or(InTwo(own("Rows", "Paired")), InTwo(own("Cols", "Paired"))), scratch[6])
	var cols [3]lineView
	for line := range cols {
		cols[line] = viewOf(v.self, v.stack, "Cols", line, repeatedInCol[line])
		cols[line].key = Add(cols[line].key, Every(bias+line))
	}
	worth := Load(Every(signWorth))
	best := FoldEach(Greatest, 3, func(line int) Vec {
		row := viewOf(v.self, v.band, "Rows", line, repeatedInRow[line])
		row.key = SetAside(Add(row.key, Every(3*line)), scratch[7])
		row.paired = Or(row.paired, pairedInBox)
		return Add(FoldEach(Greatest, 3, func(col int) Vec {
			place := 3*line + col
			key := Add(cols[col].key, v.self.Field("Fewness").At(place))
			return withSigns(key, worth, Load(cells[place]), spread, row, cols[col])
		}), row.key)
	})
	twoForEachOpen := FoldEach(Add, 3, own("Rows", "Open"))
	return Add(Add(best, twoForEachOpen), ShiftRight(twoForEachOpen, 1))
}

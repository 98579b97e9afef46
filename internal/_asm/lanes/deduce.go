package main

import . "github.com/sudoku/sudoku/internal/_asm/simd"

// The deductions within one box, which both kernels share. Each takes the box's
// nine cells and replaces them with what is left.

func rowTriad(cells []Vec, row int) Vec { return Or3(cells[3*row], cells[3*row+1], cells[3*row+2]) }
func colTriad(cells []Vec, col int) Vec { return Or3(cells[col], cells[col+3], cells[col+6]) }

// storeBox writes a layout.Box.
func storeBox(cells []Vec, box Ref) {
	for i, cell := range cells {
		Store(cell, box.Field("Cells").At(i))
	}
	storeTriads(cells, box)
}

func storeTriads(cells []Vec, box Ref) {
	for i := range 3 {
		Store(rowTriad(cells, i), box.Field("Rows").At(i))
		Store(colTriad(cells, i), box.Field("Cols").At(i))
	}
}

// allowedInLines returns the digits that a box may hold in each of its three lines,
// given the parallel triads p and q of the other two boxes on those lines. They
// must be able to hold the digit in the other two lines, one each.
func allowedInLines(p, q []Vec) []Vec {
	loaded := Each(3, func(line int) Vec { return Load(p[line]) })
	return Each(3, func(line int) Vec {
		a, b := (line+1)%3, (line+2)%3
		return OrBoth(And(loaded[a], q[b]), loaded[b], q[a])
	})
}

// lockedCandidates keeps in each cell the digits that its row and column allow.
// That removes the digits placed in those lines, and does all pointing and claiming.
func lockedCandidates(cells, inRows, inCols []Vec) {
	for i := range cells {
		cells[i] = And3(cells[i], inRows[i/3], inCols[i%3])
	}
}

// hiddenSingles reduces a cell to a digit that has no other place in the box, and returns the
// other digits. A digit has several places if it is in two row triads or two column triads.
func hiddenSingles(cells []Vec) (several Vec) {
	several = Or(
		InTwo(func(row int) Vec { return rowTriad(cells, row) }),
		InTwo(func(col int) Vec { return colTriad(cells, col) }))
	for i := range cells {
		cells[i] = WithoutIfAnyLeft(cells[i], several)
	}
	return several
}

// nakedSingles removes the digit of each cell that has just one from the other
// cells, and returns those digits. It needs scratch space for nine vectors.
func nakedSingles(cells, scratch []Vec) (placed Vec) {
	singles := make([]Vec, len(cells))
	placed = UnionOf(len(cells), func(i int) Vec {
		single := ifSingle(cells[i])
		singles[i] = SetAside(single, scratch[i])
		return single
	})
	for i := range cells {
		cells[i] = Replace(cells[i], placed, singles[i])
	}
	return placed
}

// ifSingle returns v in the lanes where it has one bit, and 0 in the others. With
// b its lowest bit, v^(v-1) is 2b-1, which exceeds v-1 only if v is b.
func ifSingle(v Vec) Vec {
	below := Add(v, Every(-1))
	return SubOrZero(Xor(below, v), below)
}

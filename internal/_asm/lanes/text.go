package main

import (
	. "github.com/sudoku/sudoku/internal/_asm/simd"
	"github.com/sudoku/sudoku/internal/solve/lanes/layout"
)

// Text has a puzzle a line and the kernel has a puzzle a lane, so going between
// them is a transpose. Each 128 bits of a vector serve eight lines.

// inLines returns the address of a column in one of the lines of each part.
func inLines(text Mem, line, column int) func(part int) Mem {
	return func(part int) Mem { return text.Offset((8*part+line)*layout.LineLen + column) }
}

// riffle interleaves the bytes of eight vectors. Three riffles turn 8 lines of 16
// bytes into pairs of columns, and four turn those back.
func riffle(vs []Vec, times int) []Vec {
	for range times {
		var next []Vec
		for i := range 4 {
			next = append(next, InterleaveLow(vs[i], vs[i+4]), InterleaveHigh(vs[i], vs[i+4]))
		}
		vs = next
	}
	return vs
}

func parse() {
	w, text := workspace(), Pointer("lines")
	// The low four bits of a digit are its value, and those of a blank give 0 here.
	lowByte, highByte := Load(Table(0, 1, 2, 4, 8, 16, 32, 64, 128)), Load(Table(0, 0, 0, 0, 0, 0, 0, 0, 0, 1))
	masksOf := func(symbols Vec) (low, high Vec) {
		index := AsIndex(symbols)
		return LookUp(lowByte, index), LookUp(highByte, index)
	}
	columns := func(first int) []Vec {
		return Each(8, func(line int) Vec { return LoadParts(inLines(text, line, first)) })
	}
	for first := 0; first < 80; first += 16 {
		for i, pair := range riffle(columns(first), 3) {
			low, high := masksOf(pair)
			Store(InterleaveLow(low, high), cellOf(w, layout.BoxOrder(first+2*i)))
			Store(InterleaveHigh(low, high), cellOf(w, layout.BoxOrder(first+2*i+1)))
		}
	}
	last := columns(81 - 16) // of which only the last column is wanted
	for n := 4; n > 0; n /= 2 {
		last = Each(n, func(i int) Vec { return InterleaveHigh(last[i], last[i+n]) })
	}
	Store(InterleaveHigh(masksOf(last[0])), cellOf(w, 80))

	boxes := w.Field("Boxes").Cursor()
	Repeat(9, func() {
		fillBlanks(boxes.At(0))
		boxes.Advance(1)
	})
	resetProgress(w)
	Return()
}

// fillBlanks gives the blank cells of a box the digits that it lacks. If a digit is given
// twice they get none, so that the first sweep finds a digit with no place.
func fillBlanks(box Ref) {
	cells := Each(9, func(i int) Vec { return Load(box.Field("Cells").At(i)) })
	given := UnionOf(9, func(i int) Vec { return cells[i] })
	distinct := Equal(Fold(Add, cells...), given)
	lacking := Without(And(distinct, Every(layout.AllDigits)), given)
	for i := range cells {
		cells[i] = OrBoth(cells[i], lacking, Equal(cells[i], Every(0)))
	}
	storeBox(cells, box)
}

func emit() {
	w, text := workspace(), Pointer("lines")
	// Packing turns the mask for 9 into 0xff, whose low half LookUp takes as 0.
	lowHalf := Load(Table(0, '1', '2', 0, '3', 0, 0, 0, '4'))
	highHalf := Load(Table(0, '5', '6', 0, '7', 0, 0, 0, '8', 0, 0, 0, 0, 0, 0, '9'))
	symbols := func(cell, next int) Vec {
		masks := PackToBytes(cellOf(w, layout.BoxOrder(cell)), cellOf(w, layout.BoxOrder(next)))
		return Or(LookUp(lowHalf, AsIndex(masks)), LookUp(highHalf, And(ShiftRight(masks, 4), Every(0x0f0f))))
	}
	for first := 0; first < 80; first += 16 {
		pairs := Each(8, func(i int) Vec { return symbols(first+2*i, first+2*i+1) })
		for line, v := range riffle(pairs, 4) {
			StoreParts(v, inLines(text, line, first))
		}
	}
	ends := w.Field("Scratch").At(0)
	Store(InterleaveLow(symbols(80, 80), Every('\n'<<8|'\n')), ends)
	for line := range Lanes {
		StoreNumber(LoadNumber(ends.At(line).Mem, 2), text.Offset(line*layout.LineLen+80), 2)
	}
	Return()
}

func copyLines() {
	to, from := Pointer("to"), Pointer("from")
	most, lines, newline := Argument("most"), Number(0), Number('\n')
	// A byte is a cell if it is the entry for its own low four bits.
	cellBytes := Load(Table([]byte("0123456789\x00\x00\x00\x00._")...))
	accept, done := NewLabel("accept"), NewLabel("done")

	line := Here("line")
	vectorBytes := 2 * Lanes
	areCells := Fold(And, Each(81/vectorBytes+1, func(i int) Vec {
		at := min(vectorBytes*i, 81-vectorBytes)
		text := Load(from.Offset(at))
		Store(text, to.Offset(at))
		return EqualBytes(LookUp(cellBytes, AsIndex(text)), text)
	})...)
	JumpUnlessAll(areCells, done)
	JumpIfText(from.Offset(81), "\n", accept)
	JumpUnlessText(from.Offset(81), "\r\n", done)
	Advance(from.Base, 1)
	Mark(accept)
	StoreNumber(newline, to.Offset(81), 1)
	Advance(from.Base, layout.LineLen)
	Advance(to.Base, layout.LineLen)
	Advance(lines, 1)
	JumpIfBelow(lines, most, line)

	Mark(done)
	Return(lines, Difference(from.Base, Argument("from")))
}

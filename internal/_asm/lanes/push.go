package main

import (
	. "github.com/sudoku/sudoku/internal/_asm/simd"
)

func push() {
	w, to := workspace(), Pointer("to")
	compress := Compressor(Argument("lanes"))
	boxes := w.Field("Boxes").Cursor()
	Repeat(9, func() {
		for i, cell := range boxes.At(0).Field("Cells").Vectors(9) {
			compress(cell, to.Offset(i*stackRow))
		}
		Advance(to.Base, 9*stackRow)
		boxes.Advance(1)
	})
	compress(w.Field("Puzzle"), to)
	Return()
}

func sift() {
	to, from := Pointer("to"), Pointer("from")
	compress := Compressor(Argument("lanes"))
	Repeat(9, func() {
		for i := range 9 {
			compress(from.Offset(i*stackRow), to.Offset(i*stackRow))
		}
		Advance(to.Base, 9*stackRow)
		Advance(from.Base, 9*stackRow)
	})
	compress(from, to)
	Return()
}

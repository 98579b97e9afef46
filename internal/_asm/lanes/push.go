package main

import . "github.com/sudoku/sudoku/internal/_asm/simd"

// Both routines end at the stack's last row, which says whose each node is.

func push() {
	w, to := workspace(), Pointer("to")
	compress := Compressor(Argument("lanes"))
	currentNodes(w).eachBox(func(cells []Vec) {
		for place, cell := range cells {
			compress(cell, to.Offset(place*stackRow))
		}
		Advance(to.Base, 9*stackRow)
	})
	compress(w.Field("Puzzle"), to)
	Return()
}

func sift() {
	nodes := inStackAt(Pointer("nodes"))
	compress := Compressor(Argument("lanes"))
	nodes.eachBox(func(cells []Vec) {
		for _, cell := range cells {
			compress(cell, cell.(Mem))
		}
	})
	compress(nodes.first, nodes.first)
	Return()
}

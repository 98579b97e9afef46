package main

import . "github.com/sudoku/sudoku/internal/_asm/simd"

func push() {
	w := workspace()
	compressNodes(currentNodes(w), w.Field("Puzzle"))
}

func sift() {
	from := inStackAt(Pointer("from"))
	compressNodes(from, from.first) // which by then has reached the row of their puzzles
}

// compressNodes writes the lanes that the parameter lanes names, at the parameter to.
func compressNodes(from nodes, puzzles Vec) {
	to, compress := Pointer("to"), Compressor(Argument("lanes"))
	from.eachBox(func(cells []Vec) {
		for place, cell := range cells {
			compress(cell, to.Offset(place*stackRow))
		}
		Advance(to.Base, 9*stackRow)
	})
	compress(puzzles, to)
	Return()
}

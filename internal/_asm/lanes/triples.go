package main

import . "github.com/sudoku/sudoku/internal/_asm/simd"

// triples uses the fact that a triad holds just three digits. That finds too little to
// be a part of every sweep, but what it finds at the root shrinks the whole search.
func triples() {
	boxes := workspace().Field("Boxes").Cursor()
	Repeat(9, func() {
		box := boxes.At(0)
		rows, cols := lossesInTriads(box.Field("Rows").Vectors(3)), lossesInTriads(box.Field("Cols").Vectors(3))
		cells := box.Field("Cells").Vectors(9)
		storeBox(Each(9, func(i int) Vec { return WithoutEither(cells[i], rows[i/3], cols[i%3]) }), box)
		boxes.Advance(1)
	})
	Return()
}

// lossesInTriads returns what each of a box's three parallel triads loses. One that has three
// digits to itself loses the rest, and one that has only three takes them from the others.
func lossesInTriads(triads []Vec) []Vec {
	triads = Each(3, func(i int) Vec { return Load(triads[i]) })
	shared := InTwo(func(i int) Vec { return triads[i] })
	taken := Each(3, func(i int) Vec { return LessIfAny(triads[i], triads[i], beyond(3, triads[i])) })
	return Each(3, func(i int) Vec {
		rest := MoreIfAny(Every(0), shared, beyond(2, Without(triads[i], shared)))
		return Or3(rest, taken[(i+1)%3], taken[(i+2)%3])
	})
}

// beyond returns the digits of v but for its n lowest.
func beyond(n int, v Vec) Vec {
	for range n {
		v = withoutLowest(v)
	}
	return v
}

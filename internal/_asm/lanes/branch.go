package main

import (
	. "github.com/sudoku/sudoku/internal/_asm/simd"
	"github.com/sudoku/sudoku/internal/solve/lanes/layout"
)

func branch() {
	w := workspace()
	choice, options := Load(w.Field("Choice")), Load(w.Field("Options"))
	kept := Variable(withoutLowest(options))
	isKept := NewLabel("kept")
	JumpIfNotZero(Argument("rest"), isKept)
	Store(Xor(kept, options), kept)
	Mark(isKept)

	const ninth = 1<<16/9 + 1 // the high half of a product with it is a quotient
	box := MultiplyHigh(choice, Every(ninth))
	losses := lossesInBox(kept, Sub(choice, Multiply(box, Every(9))))
	lost := Each(9, func(i int) Vec { return SetAside(losses(i), w.Field("Scratch").At(i)) })

	boxes, parent, boxesToGo := w.Field("Boxes").Cursor(), parentAt(w, "parent"), Variable(box)
	Repeat(9, func() {
		chosen := Equal(boxesToGo, Every(0))
		to := boxes.At(0)
		storeBox(Each(9, func(i int) Vec { return WithoutBoth(parent.At(i), chosen, lost[i]) }), to)
		Update(boxesToGo, Add, Every(-1))
		boxes.Advance(1)
		parent.Advance(9)
	})
	resetProgress(w)
	Return()
}

func withoutLowest(v Vec) Vec { return And(Add(v, Every(-1)), v) }

// lossesInBox gives what each cell of a box loses when the cell at a place keeps
// only some digits. If that is one digit, the other cells lose it at once, which
// spares the child a part of a sweep.
func lossesInBox(kept, place Vec) func(i int) Vec {
	single := ifSingle(kept)
	difference := Xor(Xor(kept, Every(layout.AllDigits)), single)
	return func(i int) Vec { return Xor(single, And(difference, Equal(place, Every(i)))) }
}

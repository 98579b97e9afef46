package main

import (
	"unsafe"

	. "github.com/sudoku/sudoku/internal/_asm/simd"
	"github.com/sudoku/sudoku/internal/solve/vector/layout"
)

const (
	wordShift   = 2
	wordBytes   = 1 << wordShift
	vectorBytes = int(unsafe.Sizeof(layout.Vector{}))
)

// block points at a layout.Block, and so at its plain view.
type block struct{ at Reg }

func (b block) field(offset uintptr) Mem { return Mem{Base: b.at, Disp: int(offset)} }

func (b block) digits(cell Reg) Mem { return Mem{Base: b.at, Index: cell} }

func (b block) lowest(cell Reg) Mem {
	return b.digits(cell).Offset(int(unsafe.Offsetof(layout.View{}.Lowest)))
}

func (b block) placed(cell Reg) Mem {
	return b.digits(cell).Offset(int(unsafe.Offsetof(layout.View{}.Placed)))
}

func inMirror(plain Mem) Mem {
	return plain.Offset(int(unsafe.Offsetof(layout.Block{}.Mirrored)))
}

func (b block) scratch() Reg { return AddressOf(b.field(unsafe.Offsetof(layout.Block{}.Scratch))) }

// blame names a rule as the culprit of the lanes in which it does not hold.
func (b block) blame(id Mem, holds Vec) {
	culprit := b.field(unsafe.Offsetof(layout.Block{}.Culprit))
	Store(Least(Or(Spread(id), holds), culprit), culprit)
}

// program reads words in turn.
type program struct{ at Reg }

func (p program) number() Reg {
	result := LoadNumber(Mem{Base: p.at}, wordBytes)
	Advance(p.at, wordBytes)
	return result
}

// lanes reads a word that holds a lane's value twice.
func (p program) lanes() Vec {
	result := Spread(Mem{Base: p.at})
	Advance(p.at, wordBytes)
	return result
}

// skip passes some words, and returns where they are.
func (p program) skip(words int) Mem {
	at := copyOf(p.at)
	Advance(p.at, words*wordBytes)
	return Mem{Base: at}
}

func copyOf(r Reg) Reg { return AddressOf(Mem{Base: r}) }

// cells is a list, which is not empty, of the offsets of cells in a view.
type cells struct{ start, end Reg }

func (p program) cells() cells {
	count := p.number()
	start := copyOf(p.at)
	AdvanceBy(p.at, count, wordShift)
	return cells{start, copyOf(p.at)}
}

func (c cells) each(body func(cell Reg)) {
	p := program{copyOf(c.start)}
	top := Here("loop")
	body(p.number())
	JumpIfBelow(p.at, c.end, top)
}

func (b block) unionOf(c cells) Vec {
	union := zero()
	c.each(func(cell Reg) { addTo(union, b.digits(cell)) })
	return union
}

func (b block) keepAll(c cells, digits Vec) {
	c.each(func(cell Reg) { keep(b.digits(cell), digits) })
}

package main

import (
	"unsafe"

	. "github.com/sudoku/sudoku/internal/_asm/simd"
	"github.com/sudoku/sudoku/internal/solve/vector/layout"
)

// This file has the deductions, but for those of sums.

func arcs(b block, p program) {
	partners := mapped(p, Load(b.digits(p.number())))
	b.keepAll(p.cells(), partners)
}

func cornered(b block, p program) {
	offered := b.unionOf(p.cells())
	forbidden := mapped(p, Without(p.lanes(), offered))
	cell := b.digits(p.number())
	Store(Without(cell, forbidden), cell)
}

// mapped reads a function from sets of digits to sets, and applies it.
func mapped(p program, digits Vec) Vec {
	tables := p.skip(8)
	upToEight := Or(
		LookUp(SpreadPart(tables), firstFour(digits)),
		LookUp(SpreadPart(tables.Offset(16)), secondFour(digits)))
	fromNine := And(Above(digits, Every(nine-1)), p.lanes())
	toNine := Without(Every(nine), isEmpty(And(digits, p.lanes())))
	return Or3(upToEight, fromNine, toNine)
}

// places gathers the digits that have a place, and those that have several.
type places struct{ some, several Vec }

func newPlaces() places { return places{zero(), zero()} }

func (p places) add(digits Vec) {
	addTo(p.several, And(p.some, digits))
	addTo(p.some, digits)
}

// withHidden returns a cell's hidden singles if it has any, and otherwise its digits.
func withHidden(digits, hidden Vec) Vec {
	return And(digits, Or(hidden, isEmpty(And(digits, hidden))))
}

func unit(b block, p program) {
	id, all, unit := p.skip(1), p.lanes(), p.cells()
	open, placed := newPlaces(), newPlaces()
	unit.each(func(cell Reg) {
		digits := Load(b.digits(cell))
		single := placedOf(digits)
		Store(single, b.placed(cell))
		open.add(digits)
		placed.add(single)
	})
	b.blame(id, isEmpty(Or(placed.several, Xor(open.some, all))))
	hidden := Without(open.some, open.several)
	unit.each(func(cell Reg) {
		digits := Or(Without(b.digits(cell), placed.some), b.placed(cell))
		Store(withHidden(digits, hidden), b.digits(cell))
	})
}

func leftovers(b block, p program) {
	inside, outside := p.cells(), p.cells()
	common := And(b.unionOf(inside), b.unionOf(outside))
	b.keepAll(inside, common)
	b.keepAll(outside, common)
}

// choice tries each option. If they are sets, each allows all cells just what it needs.
func choice(b block, p program, areSets bool) {
	id, area := p.skip(1), p.cells()
	isAnyOpen, lacking := zero(), zero()
	judge := func(needed, offered, isBlocked Vec) (isOpen Vec) {
		isOpen = isEmpty(Or(Without(needed, offered), isBlocked))
		addTo(isAnyOpen, isOpen)
		addTo(lacking, Without(isOpen, needed))
		return isOpen
	}
	if areSets {
		offered, kept := b.unionOf(area), zero()
		RepeatCounted(p.number(), func() {
			set, isBlocked := p.lanes(), zero()
			area.each(func(cell Reg) { addTo(isBlocked, isEmpty(And(set, b.digits(cell)))) })
			addTo(kept, And(judge(set, offered, isBlocked), set))
		})
		b.keepAll(area, kept)
	} else {
		kept := b.lowest // which only sums need
		area.each(func(cell Reg) { Store(Every(0), kept(cell)) })
		RepeatCounted(p.number(), func() {
			needed, offered, isBlocked := p.lanes(), zero(), zero()
			again := program{copyOf(p.at)}
			area.each(func(cell Reg) {
				fitting := And(p.lanes(), b.digits(cell))
				addTo(offered, fitting)
				addTo(isBlocked, isEmpty(fitting))
			})
			isOpen := judge(needed, offered, isBlocked)
			area.each(func(cell Reg) { Store(Or(And(isOpen, again.lanes()), kept(cell)), kept(cell)) })
		})
		area.each(func(cell Reg) { keep(b.digits(cell), Load(kept(cell))) })
	}
	b.blame(id, isAnyOpen)
	need(b, p, area, lacking)
}

// need places the digits that no open option lacks, and takes them from the onlookers
// that see all their places.
func need(b block, p program, area cells, lacking Vec) {
	open := newPlaces()
	area.each(func(cell Reg) { open.add(Load(b.digits(cell))) })
	hidden := Without(open.some, Or(open.several, lacking))
	area.each(func(cell Reg) { Store(withHidden(Load(b.digits(cell)), hidden), b.digits(cell)) })
	RepeatCounted(p.number(), func() {
		free := Variable(lacking)
		RepeatCounted(p.number(), func() { addTo(free, b.digits(p.number())) })
		b.keepAll(p.cells(), free)
	})
}

// paths marks the nodes that can be reached from the start, and then walks back from the end.
func paths(b block, p program) {
	id, scratch := p.skip(1), b.scratch()
	node := func() Mem { return Mem{Base: scratch, Index: p.number()} }
	unmarked := copyOf(scratch)
	RepeatCounted(p.number(), func() {
		Store(Every(0), Mem{Base: unmarked})
		Advance(unmarked, vectorBytes)
	})
	mark := func(at Mem, digits Vec) { Store(Or(Above(digits, Every(0)), at), at) }
	Store(Every(0xFFFF), node())
	RepeatCounted(p.number(), func() {
		digits := Load(b.digits(p.number()))
		RepeatCounted(p.number(), func() {
			open := And(And(digits, p.lanes()), node())
			mark(node(), open)
		})
	})
	isReached := Load(node())
	b.blame(id, isReached)
	Store(isReached, node())
	RepeatCounted(p.number(), func() {
		cell, kept := b.digits(p.number()), zero()
		digits := Load(cell)
		RepeatCounted(p.number(), func() {
			open := And(And(And(digits, p.lanes()), node()), node())
			mark(node(), open)
			addTo(kept, open)
		})
		Store(kept, cell)
	})
}

// survey counts the candidates, and finds the open cell with most weight for each of them.
func survey() {
	b, p, end := arguments()
	count, isAnyEmpty, index, best, bestScore := zero(), zero(), zero(), zero(), zero()
	cell := copyOf(b.at)
	top := Here("loop")
	here := Count(Load(Mem{Base: cell}))
	Update(count, Add, here)
	addTo(isAnyEmpty, isEmpty(here))
	shares := tableOf(func(candidates int) int { return 256 / max(candidates, 2) * min(candidates/2, 1) })
	score := MultiplyHigh(ShiftLeft(LookUp(shares, here), 8), p.lanes())
	Update(best, Greatest, And(Above(score, bestScore), index))
	Update(bestScore, Greatest, score)
	Update(index, Add, Every(1))
	Advance(cell, vectorBytes)
	JumpIfBelow(p.at, end, top)
	Store(Or(count, isAnyEmpty), b.field(unsafe.Offsetof(layout.Block{}.Candidates)))
	Store(best, b.field(unsafe.Offsetof(layout.Block{}.Best)))
	Return()
}

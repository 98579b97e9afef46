package main

import . "github.com/sudoku/sudoku/internal/_asm/simd"

func openViews(b block, p program) {
	cell := p.number()
	plain := Load(b.digits(cell))
	Store(lowestOf(plain), b.lowest(cell))
	Store(placedOf(plain), b.placed(cell))
	mirrored := mirror(plain)
	Store(mirrored, inMirror(b.digits(cell)))
	Store(lowestOf(mirrored), inMirror(b.lowest(cell)))
	Store(placedOf(mirrored), inMirror(b.placed(cell)))
}

func closeViews(b block, p program) {
	cell := b.digits(p.number())
	keep(cell, mirror(Load(inMirror(cell))))
}

// sum bounds an equation from both sides. Side 0 is the least that its groups can add up
// to. Side 1 is the same in the other view, and so stands for the most. The slack is how
// far the total is beyond that.
func sum(b block, p program) {
	id := p.skip(1)
	slacks := [2]Vec{Variable(p.lanes()), Variable(p.lanes())}
	again := program{copyOf(p.at)}
	eachGroup(b, p, func(g group) {
		for side, least := range g.leastSets() {
			Update(slacks[side], Sub, Multiply(sumOf(least.all), g.factor))
			Store(least.open, g.scratch.Offset(side*vectorBytes))
		}
	})
	b.blame(id, Above(Or(slacks[0], slacks[1]), Every(0xFFFF)))
	eachGroup(b, again, func(g group) {
		// No digit of the least set can rise by more than the slack allows.
		var allowed [2]Vec
		for side, slack := range slacks {
			steps := MultiplyHigh(Add(slack, slack), g.halfInverse)
			allowed[side] = raised(Load(g.scratch.Offset(side*vectorBytes)), steps)
		}
		g.cells.each(func(cell Reg) {
			for side, view := range g.views {
				keep(view.digits(cell), Or(allowed[side], view.placed(cell)))
			}
		})
	})
}

// group is some peers with the same factor.
type group struct {
	views               [2]block
	factor, halfInverse Vec
	cells               cells
	scratch             Mem // a vector for each side
}

func eachGroup(b block, p program, body func(group)) {
	scratch := b.scratch()
	RepeatCounted(p.number(), func() {
		g := group{scratch: Mem{Base: scratch}}
		for side := range g.views {
			g.views[side] = block{p.number()}
			AdvanceBy(g.views[side].at, b.at, 0)
		}
		g.factor, g.halfInverse, g.cells = p.lanes(), p.lanes(), p.cells()
		body(g)
		Advance(scratch, 2*vectorBytes)
	})
}

// leastSet is the lowest different digits that a group could hold: in all, and in its open cells.
type leastSet struct{ all, open Vec }

// leastSets gives each cell the first digit from its lowest that is on offer and not taken.
// Adding a bit to the taken ones carries it up to just there.
func (g group) leastSets() (sets [2]leastSet) {
	offered, placed := [2]Vec{zero(), zero()}, [2]Vec{zero(), zero()}
	g.cells.each(func(cell Reg) {
		for side, view := range g.views {
			addTo(offered[side], view.digits(cell))
			addTo(placed[side], view.placed(cell))
		}
	})
	taken := [2]Vec{Xor(offered[0], Every(0xFFFF)), Xor(offered[1], Every(0xFFFF))}
	g.cells.each(func(cell Reg) {
		for side, view := range g.views {
			addTo(taken[side], Add(taken[side], view.lowest(cell)))
		}
	})
	for side := range sets {
		all := And(taken[side], offered[side])
		sets[side] = leastSet{all, Without(all, placed[side])}
	}
	return sets
}

package main

import (
	"reflect"
	"slices"

	. "github.com/sudoku/sudoku/internal/_asm/simd"
	"github.com/sudoku/sudoku/internal/solve/lanes/layout"
)

// The solo kernel has a box in each lane, so the deductions for one box sweep the
// whole grid, and a box's neighbours are shuffles of the same vector.

// inBand returns the value of the box that lies by places to the right.
func inBand(v Vec, by int) Vec {
	return LookUp(v, PerLane(func(lane int) int {
		if lane%4 == 3 {
			return 0x8080 // zero
		}
		from := lane%8/4*4 + (lane%4+by)%3
		return (2*from+1)<<8 | 2*from
	}))
}

// inStack returns the value of the box that lies by places below.
func inStack(v Vec, by int) Vec {
	return PermuteQuarters(v, [4]int{by % 3, (by + 1) % 3, (by + 2) % 3, 3})
}

// perBox returns a constant that is zero in the lanes that hold no box.
func perBox(value func(box int) int) Vec {
	var lanes [16]int
	for box := range 9 {
		lanes[layout.SoloLanes[box]] = value(box)
	}
	return PerLane(func(lane int) int { return lanes[lane] })
}

func soloStep() {
	nodes := Ref{Mem: Pointer("nodes"), Type: reflect.TypeFor[[3]layout.SoloNode]()}
	node, child, scratch := nodes.At(0).Vectors(9), nodes.At(1).Vectors(9), nodes.At(2).Vectors(9)
	solved, dead := NewLabel("solved"), NewLabel("dead")

	placed := soloSweeps(node, append(scratch, child[0]), dead)
	JumpIfEmpty(Xor(placed, perBox(func(int) int { return layout.AllDigits })), solved)
	soloBranch(node, child, soloChoice(node, scratch))
	Return(Number(layout.SoloBranched))
	Mark(solved)
	Return(Number(layout.SoloSolved))
	Mark(dead)
	Return(Number(layout.SoloDead))
}

// soloSweeps sweeps a node until its triads stay the same, and returns the digits
// placed in each box. All boxes change at once, so a grid is known to be
// consistent only after a sweep that changed nothing. It needs ten vectors of scratch.
func soloSweeps(node, scratch []Vec, dead Label) (placed Vec) {
	rows := Each(3, func(i int) Vec { return rowTriad(node, i) })
	cols := Each(3, func(i int) Vec { return colTriad(node, i) })

	sweep := Here("sweep")
	allowed := func(triads []Vec, neighbour func(Vec, int) Vec) []Vec {
		p := Each(3, func(i int) Vec { return neighbour(triads[i], 1) })
		q := Each(3, func(i int) Vec { return neighbour(triads[i], 2) })
		return allowedInLines(p, q)
	}
	before := SetAside(Fold(Add, slices.Concat(rows, cols)...), scratch[9])
	cells := slices.Clone(node)
	lockedCandidates(cells, allowed(rows, inBand), allowed(cols, inStack))
	hiddenSingles(cells)
	placed = nakedSingles(cells, scratch)
	for i, cell := range cells {
		Store(cell, node[i])
	}
	empty := Equal(Fold(Least, cells...), Every(0))
	for i := range 3 {
		Store(colTriad(cells, i), cols[i])
	}
	for i := range 3 {
		Store(rowTriad(cells, i), rows[i])
	}
	// A node is dead if some box has an empty cell, or lacks a digit.
	JumpIfLacks(Without(Fold(Or, rows...), empty), perBox(func(int) int { return layout.AllDigits }), dead)
	JumpIfAny(Xor(Fold(Add, slices.Concat(rows, cols)...), before), sweep)
	return placed
}

// soloBranch splits the chosen cell's digits between a node and its new child.
func soloBranch(node, child []Vec, choice Vec) {
	place := Sub(choice, perBox(func(box int) int { return 9 * box }))
	// Only the lane of the chosen box finds options, so no other loses anything.
	options := UnionOf(9, func(i int) Vec { return And(Equal(place, Every(i)), node[i]) })
	rest := withoutLowest(options)
	childLosses, ownLosses := lossesInBox(Xor(options, rest), place), lossesInBox(rest, place)
	for i := range node {
		Store(Without(node[i], childLosses(i)), child[i])
		Store(Without(node[i], ownLosses(i)), node[i])
	}
}

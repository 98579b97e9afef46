package main

import (
	"reflect"

	. "github.com/sudoku/sudoku/internal/_asm/simd"
	"github.com/sudoku/sudoku/internal/solve/lanes/layout"
)

// stackRow is the distance in bytes between a waiting node's cells.
const stackRow = 2 * layout.StackLen

// workspace loads the parameter w.
func workspace() Ref {
	byLanes := map[int]reflect.Type{
		8:  reflect.TypeFor[layout.Workspace[[8]uint16]](),
		16: reflect.TypeFor[layout.Workspace[[16]uint16]](),
		32: reflect.TypeFor[layout.Workspace[[32]uint16]](),
	}
	return Ref{Mem: Pointer("w"), Type: byLanes[Lanes]}
}

// surveysOf returns the nine layout.Surveys that are written over the boxes.
func surveysOf(w Ref) Ref {
	byLanes := map[int]reflect.Type{
		8:  reflect.TypeFor[[9]layout.Survey[[8]uint16]](),
		16: reflect.TypeFor[[9]layout.Survey[[16]uint16]](),
		32: reflect.TypeFor[[9]layout.Survey[[32]uint16]](),
	}
	return Ref{Mem: w.Field("Boxes").Mem, Type: byLanes[Lanes]}
}

// cellOf returns a cell, given in box order, of the current nodes.
func cellOf(w Ref, i int) Vec { return w.Field("Boxes").At(i / 9).Field("Cells").At(i % 9) }

// visit is a loop's view of a box and its layout.Neighbours, in an array of nine.
type visit struct {
	self        Ref
	band, stack [2]Ref
}

// forEachVisit loops over an array of nine, in the order of the boxes.
func forEachVisit(array Ref, body func(visit)) {
	offsets := make([][]int, 9)
	for box := range offsets {
		others := layout.Neighbours(box)
		for _, b := range append([]int{box}, others[:]...) {
			offsets[box] = append(offsets[box], array.At(b).Disp)
		}
	}
	ForEachRow(array.Base, offsets, func(row []Mem) {
		box := func(i int) Ref { return Ref{Mem: row[i], Type: array.Type.Elem()} }
		body(visit{box(0), [2]Ref{box(1), box(2)}, [2]Ref{box(3), box(4)}})
	})
}

// forEachVisitOfSweep is forEachVisit in layout.SweepOrder. It loops over the rounds and not
// the boxes, so that the address of each stack, in the order of the round, is all that varies.
func forEachVisitOfSweep(array Ref, body func(visit)) {
	offsets := make([][]int, 3)
	for i, box := range layout.SweepOrder {
		offsets[i/3] = append(offsets[i/3], array.At(box%3).Disp)
	}
	ForEachRow(array.Base, offsets, func(stacks []Mem) {
		box := func(band, stack int) Ref { return Ref{Mem: stacks[stack%3], Type: array.Type}.At(band % 3 * 3) }
		for i := range 3 {
			body(visit{box(i, i), [2]Ref{box(i, i+1), box(i, i+2)}, [2]Ref{box(i+1, i), box(i+2, i)}})
		}
	})
}

// nodes is a vector of nodes in memory, with the bytes from each cell and each box to the next.
type nodes struct {
	first             Mem
	cellStep, boxStep int
}

func inStackAt(place Mem) nodes { return nodes{place, stackRow, 9 * stackRow} }

func currentNodes(w Ref) nodes {
	boxes := w.Field("Boxes").Cursor()
	return nodes{boxes.At(0).Field("Cells").Mem, 2 * Lanes, int(boxes.Type.Elem().Size())}
}

// eachBox emits a loop over the boxes, and leaves first just past the last of them.
func (n nodes) eachBox(body func(cells []Vec)) {
	Repeat(9, func() {
		body(Each(9, func(place int) Vec { return n.first.Offset(place * n.cellStep) }))
		Advance(n.first.Base, n.boxStep)
	})
}

// parentAt loads a parameter that points at 81 vectors, as a cursor.
func parentAt(w Ref, name string) Ref { return Ref{Mem: Pointer(name), Type: w.Field("Parent").Type} }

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

// cellOf returns a cell, given in box order, of the current nodes.
func cellOf(w Ref, i int) Vec { return w.Field("Boxes").At(i / 9).Field("Cells").At(i % 9) }

// visit is a loop's view of a box and its layout.Neighbours, in an array of nine.
type visit struct {
	self        Ref
	band, stack [2]Ref
}

// forEachVisit loops over an array of nine in an order of the boxes.
func forEachVisit(array Ref, order [9]int, body func(visit)) {
	offsets := make([][]int, len(order))
	for i, box := range order {
		others := layout.Neighbours(box)
		for _, b := range append([]int{box}, others[:]...) {
			offsets[i] = append(offsets[i], array.At(b).Disp)
		}
	}
	ForEachRow(array.Base, offsets, func(row []Mem) {
		box := func(i int) Ref { return Ref{Mem: row[i], Type: array.Type.Elem()} }
		body(visit{box(0), [2]Ref{box(1), box(2)}, [2]Ref{box(3), box(4)}})
	})
}

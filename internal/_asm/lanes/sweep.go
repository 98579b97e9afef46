package main

import (
	. "github.com/sudoku/sudoku/internal/_asm/simd"
	"github.com/sudoku/sudoku/internal/solve/lanes/layout"
)

func sweep() {
	w := workspace()
	minusOne := Load(Every(-1))
	smallestCell, progress := Variable(minusOne), Variable(Every(0))

	forEachVisit(w.Field("Boxes"), layout.SweepOrder, func(v visit) {
		allowed := func(others [2]Ref, triads string) func(int) Vec {
			return func(line int) Vec {
				return allowedInLine(others[0].Field(triads).Vectors(3), others[1].Field(triads).Vectors(3), line)
			}
		}
		cells := v.self.Field("Cells").Vectors(9)
		lockedCandidates(cells, allowed(v.band, "Rows"), allowed(v.stack, "Cols"))
		hiddenSingles(cells)
		Update(progress, Add, nakedSingles(cells, w.Field("Scratch").Vectors(9), minusOne))
		storeBox(cells, v.self)
		Update(smallestCell, Least, Fold(Least, cells...))
	})

	// A digit that has lost its last place in a box is at once lost to the whole
	// band, so the last box that was visited in each band speaks for the others.
	everywhere := Every(layout.AllDigits)
	for _, box := range layout.SweepOrder[6:] {
		rows := w.Field("Boxes").At(box).Field("Rows").Vectors(3)
		everywhere = And(Or3(rows[0], rows[1], rows[2]), everywhere)
	}
	alive := Without(Equal(everywhere, Every(layout.AllDigits)), Equal(smallestCell, Every(0)))
	solved, stalled := Equal(progress, Every(9*layout.AllDigits)), Equal(progress, w.Field("Progress"))
	Store(progress, w.Field("Progress"))
	Return(LaneBits(alive), LaneBits(solved), LaneBits(stalled))
}

// resetProgress keeps the next sweep from reporting a stall.
func resetProgress(w Ref) { Store(Every(-1), w.Field("Progress")) }

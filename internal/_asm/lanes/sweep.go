package main

import (
	. "github.com/sudoku/sudoku/internal/_asm/simd"
	"github.com/sudoku/sudoku/internal/solve/lanes/layout"
)

func sweep() {
	w := workspace()
	progress := Variable(Every(0))

	// A digit has several places in a box or is placed there. If it is neither, it has no
	// place, or shares its only one with another such digit.
	accountedFor := Variable(Every(layout.AllDigits))

	forEachVisitOfSweep(w.Field("Boxes"), func(v visit) {
		allowed := func(others [2]Ref, triads string) []Vec {
			return allowedInLines(others[0].Field(triads).Vectors(3), others[1].Field(triads).Vectors(3))
		}
		cells := v.self.Field("Cells").Vectors(9)
		lockedCandidates(cells, allowed(v.band, "Rows"), allowed(v.stack, "Cols"))
		several := hiddenSingles(cells)
		placed := nakedSingles(cells, w.Field("Scratch").Vectors(9))
		Update(accountedFor, And, Or(several, placed))
		Update(progress, Add, placed)
		storeBox(cells, v.self)
	})

	alive := Equal(accountedFor, Every(layout.AllDigits))
	solved, stalled := Equal(progress, Every(9*layout.AllDigits)), Equal(progress, w.Field("Progress"))
	Store(progress, w.Field("Progress"))
	Return(LaneBits(alive), LaneBits(solved), LaneBits(stalled))
}

// emptied is no part of a sweep, since most nodes with an empty cell soon lose a digit too.
func emptied() {
	smallest := Variable(Every(-1))
	currentNodes(workspace()).eachBox(func(cells []Vec) {
		Update(smallest, Least, Fold(Least, cells...))
	})
	Return(LaneBits(Equal(smallest, Every(0))))
}

// resetProgress keeps the next sweep from reporting a stall.
func resetProgress(w Ref) { Store(Every(-1), w.Field("Progress")) }

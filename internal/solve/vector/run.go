//go:build (amd64 || arm64) && !purego

package vector

import (
	"runtime"

	"golang.org/x/sys/cpu"

	"github.com/sudoku/sudoku/internal/solve/vector/layout"
)

// IsAvailable reports whether this CPU can sweep.
func IsAvailable() bool { return runtime.GOARCH == "arm64" || cpu.X86.HasAVX2 }

func (p *Program) run(memory *layout.Block, weights []uint32) {
	b := (*[Lanes]uint16)(&memory.Plain.Digits[0]) // where the block starts
	sweep := func(kernel func(*[Lanes]uint16, []uint32), program words) {
		if len(program) > 0 {
			kernel(b, program)
		}
	}
	sweep(sweepArcs, p.arcs)
	sweep(sweepUnits, p.units)
	sweep(sweepCornered, p.cornered)
	sweep(sweepLeftovers, p.leftovers)
	sweep(sweepSets, p.sets)
	sweep(sweepChoices, p.choices)
	sweep(sweepPaths, p.paths)
	sweep(openViews, p.summed)
	sweep(sweepSums, p.sums)
	sweep(closeViews, p.summed)
	survey(b, weights)
}

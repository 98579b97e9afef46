//go:build (amd64 || arm64) && !purego

package hitting

import (
	"runtime"

	"golang.org/x/sys/cpu"
)

// hasVectors need ask nothing of an arm64 CPU: Go itself needs NEON there.
func hasVectors() bool { return runtime.GOARCH == "arm64" || cpu.X86.HasAVX2 }

func sweep(b *batch, members *members, counts *sizeCounts) {
	if hasVectors() {
		sweepVector(&b[0][0], &members[0], &counts[0])
	} else {
		sweepPortable(b, members, counts)
	}
}

func assess(out *bounds, b *batch, t *table) {
	if hasVectors() {
		assessVector(&out.costs[0], &out.bestScores[0], &b[0][0], &t.bonuses[0][0], t.count)
	} else {
		assessPortable(out, b, t)
	}
}

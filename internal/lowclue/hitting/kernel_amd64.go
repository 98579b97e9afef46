//go:build !purego

package hitting

import "golang.org/x/sys/cpu"

//go:generate go run -C _asm . -out ../vector_amd64.s -stubs ../vector_amd64.go -pkg hitting

func sweep(b *batch, members []uint16, counts *sizeCounts) {
	if cpu.X86.HasAVX2 {
		sweepAVX2(&b[0][0], members, &counts[0])
	} else {
		sweepPortable(b, members, counts)
	}
}

func assess(out *bounds, b *batch, sets int, bonuses *[MaxCells]int16) {
	if cpu.X86.HasAVX2 {
		assessAVX2(&out.cost[0], &b[0][0], sets, &bonuses[0])
	} else {
		assessPortable(out, b, sets, bonuses)
	}
}

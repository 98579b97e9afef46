//go:build !amd64 || purego

package hitting

func sweep(b *batch, members []uint16, counts *sizeCounts) { sweepPortable(b, members, counts) }

func assess(out *bounds, b *batch, sets int, bonuses *[MaxCells]int16) {
	assessPortable(out, b, sets, bonuses)
}

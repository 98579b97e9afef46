//go:build !(amd64 || arm64) || purego

package hitting

func sweep(b *batch, members *members, counts *sizeCounts) { sweepPortable(b, members, counts) }

func assess(out *bounds, b *batch, t *table) { assessPortable(out, b, t) }

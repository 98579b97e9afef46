package hitting

import (
	"unsafe"

	"github.com/sudoku/sudoku/internal/lowclue/hitting/layout"
)

//go:generate go run -C ../../_asm ./hitting -isa AVX2 -out ../lowclue/hitting/avx2_amd64.s -stubs ../lowclue/hitting/avx2_amd64.go -pkg hitting
//go:generate go run -C ../../_asm ./hitting -isa NEON -out ../lowclue/hitting/neon_arm64.s -stubs ../lowclue/hitting/neon_arm64.go -pkg hitting

// sweepPortable moves the weights of a table's first sets, and with them the levels
// of their cells. It and assessPortable have twins in assembly, with the same results.
func sweepPortable(b *batch, members *members, counts *sizeCounts) {
	weights, offsets := b[MaxCells:], members[:]
	for i, count := range counts {
		size := i + 1
		for range count {
			adjust(b, &weights[0], offsets[:size])
			weights, offsets = weights[1:], offsets[size:]
		}
	}
}

// adjust moves the weight of one set. Go would keep an array of sums in memory.
func adjust(b *batch, weights *row, offsets []uint16) {
	var sum0, sum1, sum2, sum3 quad
	for _, offset := range offsets {
		levels := b[offset/layout.RowBytes].quads()
		sum0 += levels[0].pressure()
		sum1 += levels[1].pressure()
		sum2 += levels[2].pressure()
		sum3 += levels[3].pressure()
	}
	step, w := quad(layout.Sixteenths[len(offsets)-1]), weights.quads()
	change0, change1 := w[0].move(sum0, step), w[1].move(sum1, step)
	change2, change3 := w[2].move(sum2, step), w[3].move(sum3, step)
	for _, offset := range offsets {
		levels := b[offset/layout.RowBytes].quads()
		levels[0] += change0
		levels[1] += change1
		levels[2] += change2
		levels[3] += change3
	}
}

// quad is four lanes of a row in one word. Plain arithmetic on it is right so long
// as every lane of the final result fits, and so carries nothing into the next.
type quad uint64

const (
	ones    quad = 0x0001_0001_0001_0001
	topBits      = layout.NoPressure * ones
)

func (r *row) quads() *[lanes / 4]quad { return (*[lanes / 4]quad)(unsafe.Pointer(r)) }

// pressure returns how far each lane is above its top bit, or 0 where it lacks that.
func (q quad) pressure() quad {
	isAbove := q & topBits
	return q & (isAbove - isAbove>>15)
}

// minus subtracts small numbers, and stops at 0.
func (q quad) minus(r quad) quad { return (q + topBits - r).pressure() }

// move changes weights, given the sums of their sets' pressures, and returns the change.
func (q *quad) move(sums, sixteenths quad) quad {
	rise := layout.Target * sixteenths / 16 * ones
	fall := (sums * sixteenths >> 4) & (0x0fff * ones)
	old := *q
	moved := (old + rise).minus(fall)
	*q = moved - moved.minus(layout.MaxWeight*ones)
	return *q - old
}

// assessPortable finds the cost of each node, and its best live cell.
func assessPortable(out *bounds, b *batch, t *table) {
	var weights [lanes / 4]quad
	for i := range t.count {
		for j, w := range b[MaxCells+i].quads() {
			weights[j] += w
		}
	}
	*out.costs.quads() = weights

	for lane := range lanes {
		excesses, best := 0, 0
		for cell := range MaxCells {
			level := int(b[cell][lane])
			if level >= layout.ChosenBase {
				level = 0
			}
			excesses += max(level-layout.LiveBase-layout.Price, 0)
			best = max(best, max(level-layout.ScoreBase, 0)<<layout.CellBits+int(t.bonuses[cell][lane]))
		}
		out.costs[lane] -= uint16(excesses)
		out.bestScores[lane] = uint16(best)
	}
}

package hitting

import (
	"math"
	"unsafe"
)

// The routines in this file have twins in assembly, which give the same results.

// sweepPortable moves the weights of a table's first sets, and with them the
// pressures on their cells.
func sweepPortable(b *batch, members []uint16, counts *sizeCounts) {
	weights := b[MaxCells:]
	for i, count := range counts {
		size := i + 1
		for range count {
			adjust(b, &weights[0], members[:size])
			weights, members = weights[1:], members[size:]
		}
	}
}

// adjust moves the weight of one set by some sixteenths of the gap between its
// pressures and the target. All its cells feel that, so a large set moves less.
func adjust(b *batch, weights *row, members []uint16) {
	var sum0, sum1, sum2, sum3 quad
	for _, offset := range members {
		pressures := b[offset/rowBytes].quads()
		sum0 += pressures[0].positive()
		sum1 += pressures[1].positive()
		sum2 += pressures[2].positive()
		sum3 += pressures[3].positive()
	}
	step, w := quad(sixteenths[len(members)-1]), weights.quads()
	change0, change1 := w[0].move(sum0, step), w[1].move(sum1, step)
	change2, change3 := w[2].move(sum2, step), w[3].move(sum3, step)
	for _, offset := range members {
		pressures := b[offset/rowBytes].quads()
		pressures[0].add(change0)
		pressures[1].add(change1)
		pressures[2].add(change2)
		pressures[3].add(change3)
	}
}

// sixteenths holds the step for each size of set.
var sixteenths = [maxSetSize]uint8{13, 11, 9, 8, 7, 6, 6, 5, 5, 5, 4, 4}

// quad is four lanes of a row in one word. Plain arithmetic on it is right so long
// as no lane's result is negative or too large, which would carry into the next.
type quad uint64

const (
	ones  quad = 0x0001_0001_0001_0001
	signs      = ones << 15 // flipping them lifts signed lanes clear of zero
)

func (r *row) quads() *[lanes / 4]quad { return (*[lanes / 4]quad)(unsafe.Pointer(r)) }

// positive returns the lanes that are above zero, and zero in the others.
func (q quad) positive() quad {
	isPositive := signs &^ q
	return q & (isPositive - isPositive>>15)
}

// minus subtracts lanes that are not negative, and stops at zero.
func (q quad) minus(r quad) quad { return ((q + signs - r) ^ signs).positive() }

func (q *quad) add(change quad) { *q = ((*q ^ signs) + change) ^ signs }

// move changes weights, given the sums of their sets' pressures, and returns the change.
func (q *quad) move(sums, step quad) quad {
	rise, fall := target*step>>4*ones, sums*step>>4&(0x0fff*ones)
	old := *q
	moved := (old + rise).minus(fall)
	*q = moved - moved.minus(maxWeight*ones)
	return *q - old
}

// assessPortable finds the cost of each node, and its best live cell.
func assessPortable(out *bounds, b *batch, sets int, bonuses *[MaxCells]int16) {
	for lane := range lanes {
		cost, best := int16(0), int16(math.MinInt16)
		for i := range sets {
			cost += b[MaxCells+i][lane]
		}
		for cell, bonus := range bonuses {
			pressure := b[cell][lane]
			if pressure > chosenOffset/2 {
				pressure = noScore
			}
			cost -= max(pressure+threshold-price, 0)
			best = max(best, max(pressure, noScore)<<cellBits+bonus)
		}
		out.cost[lane], out.bestScore[lane] = cost, best
	}
}

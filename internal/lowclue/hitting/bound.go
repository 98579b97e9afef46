package hitting

import "math"

// The lower bound is Lagrange's relaxation of the problem. Give each unmet set
// any weight, and call the total weight of the sets that hold a cell its load. A
// choice meets every set, so the loads of its cells add up to all the weight or
// more. Each load is at most a fixed price plus the cell's excess over that
// price. So a node with n cells left to choose holds a choice only if
//
//	n × price ≥ the sum of the weights − the sum of the live cells' excesses.
//
// The right side is the node's cost. The bound holds for any weights, so the way
// they are found only matters for speed. A sweep takes each set in turn, and
// moves its weight so that the pressures on its cells add up to a target. A
// cell's pressure is how far its load is above a threshold just below the price.
const (
	price     = 100
	threshold = 87
	target    = 40

	// These limits keep every sum within 16 bits.
	maxWeight  = 127
	maxWeighed = 200 // sets
	maxSetSize = 12

	// Adding this to a dead cell's pressure keeps it far below zero under any load.
	deadOffset = -maxWeighed*maxWeight - 500

	// Adding this to a chosen cell's pressure takes all the weight off its sets in
	// one sweep. The pressure on a live cell stays below twice the target.
	chosenOffset = 1024

	// The search branches on the live cell with the best score: its pressure, and a
	// bonus of up to maxBonus for being in many small sets. The score of a cell that
	// is not live is at most noScore plus its bonus.
	maxBonus = 40
	noScore  = -200
	cellBits = 7 // a score is shifted by this much to make room for its cell
)

// lanes is the number of nodes that are bounded at once.
const lanes = 16

// row holds a number for each lane.
type row [lanes]int16

const rowBytes = 2 * lanes

// batch holds a row of pressures for each cell, and then a row of weights for each
// set of a table. The kernels rely on its layout.
type batch [MaxCells + maxWeighed]row

// reset gives every lane the same live cells, and no weights.
func (b *batch) reset(live Set) {
	*b = batch{}
	for cell := range MaxCells {
		pressure := int16(-threshold)
		if !live.Has(cell) {
			pressure += deadOffset
		}
		for lane := range lanes {
			b[cell][lane] = pressure
		}
	}
}

func (b *batch) choose(lane, cell int) { b[cell][lane] += chosenOffset }

func (b *batch) kill(lane, cell int) { b[cell][lane] += deadOffset }

// excess is how much the cost of a node rises if a live cell dies.
func (b *batch) excess(lane, cell int) int { return max(int(b[cell][lane])+threshold-price, 0) }

// copyLane overwrites the first rows of a lane with those of a lane of src.
func (b *batch) copyLane(lane int, src *batch, srcLane, rows int) {
	to, from := uint(lane)%lanes, uint(srcLane)%lanes // this spares the loop its bounds checks
	for i := range b[:rows] {
		b[i][to] = src[i][from]
	}
}

// table lists the sets that get weights: the smallest ones.
type table struct {
	members []uint16 // the cells of each set in turn, as the offsets of their rows in bytes
	count   int      // of the sets

	// The numbers of sets of each size, in the whole table and in its first half.
	all, smallHalf sizeCounts

	bonuses [MaxCells]int16 // each is shifted by cellBits, and holds its cell
	bounds  bounds
}

// sizeCounts holds the number of sets that have 1 cell, 2 cells and so on.
type sizeCounts [maxSetSize]int32

// bounds is what is known of each node in a batch.
type bounds struct{ cost, bestScore row }

func (b *bounds) bestCell(lane int) int { return int(b.bestScore[lane] & (1<<cellBits - 1)) }

// rows returns the number of a batch's rows that are in use.
func (t *table) rows() int { return MaxCells + t.count }

// fill makes the table of some sets, which are sorted by size and not empty.
func (t *table) fill(sets []Set) {
	for len(sets) > maxWeighed || len(sets) > 0 && sets[len(sets)-1].Len() > maxSetSize {
		sets = sets[:len(sets)-1]
	}
	*t = table{members: t.members[:0], count: len(sets)}

	var votes [MaxCells]float64
	size, vote := 0, 1.0
	for i, set := range sets {
		for ; size < set.Len(); size++ {
			vote *= 0.7
		}
		for cell := range set.All() {
			t.members = append(t.members, uint16(cell*rowBytes))
			votes[cell] += vote
		}
		t.all[size-1]++
		if i < len(sets)/2 {
			t.smallHalf[size-1]++
		}
	}

	most := math.SmallestNonzeroFloat64
	for _, sum := range &votes {
		most = max(most, sum)
	}
	for cell, sum := range &votes {
		t.bonuses[cell] = int16(sum/most*maxBonus)<<cellBits | int16(cell)
	}
}

// bound improves the weights of a batch, and says what they prove. Small sets
// carry most of the weight, so they are swept more often. The sweep of all the
// sets leaves no weight on one that is met.
func (t *table) bound(b *batch) *bounds {
	sweep(b, t.members, &t.smallHalf)
	sweep(b, t.members, &t.all)
	sweep(b, t.members, &t.smallHalf)
	assess(&t.bounds, b, t.count, &t.bonuses)
	return &t.bounds
}

package hitting

import (
	"math"
	"slices"

	"github.com/sudoku/sudoku/internal/lowclue/hitting/layout"
)

// The lower bound is Lagrange's relaxation of the problem. Give each unmet set
// any weight, and call the total weight of the sets that hold a cell its load. A
// choice meets every set, so the loads of its cells add up to all the weight or
// more. Each load is at most a fixed price plus the cell's excess over that
// price. So a node with n cells left to choose holds a choice only if
//
//	n × price ≥ the sum of the weights − the sum of the live cells' excesses.
//
// The right side is the node's cost. The bound holds for any weights, so the way
// they are found matters only for speed. A sweep takes each set in turn, and
// moves its weight so that the pressures on its cells add up to a target. A
// cell's pressure is how far its load is above a threshold just below the price.
//
// The search branches on the live cell with the best score: its load, and a bonus
// for being in many small sets.

const lanes = layout.Lanes

// row holds a number for each lane.
type row [lanes]uint16

func everyLane(value uint16) (r row) {
	for lane := range r {
		r[lane] = value
	}
	return r
}

// batch holds a row of levels for each cell, and then a row of weights for each
// set of a table. A level is a load on top of a base: see package layout.
type batch [MaxCells + layout.MaxSets]row

// reset gives every lane the same live cells, and no weights.
func (b *batch) reset(live Set) {
	*b = batch{}
	base := everyLane(layout.LiveBase)
	for cell := range live.All() {
		b[cell] = base
	}
}

func (b *batch) choose(lane, cell int) { b[cell][lane] += layout.ChosenBase - layout.LiveBase }

func (b *batch) kill(lane, cell int) { b[cell][lane] -= layout.LiveBase }

// excess is how much the cost of a node rises if a live cell dies.
func (b *batch) excess(lane, cell int) int {
	return max(int(b[cell][lane])-layout.LiveBase-layout.Price, 0)
}

// copyLane overwrites the first rows of a lane with those of a lane of src.
func (b *batch) copyLane(lane int, src *batch, srcLane, rows int) {
	to, from := uint(lane)%lanes, uint(srcLane)%lanes // this spares the loop its bounds checks
	for i := range b[:rows] {
		b[i][to] = src[i][from]
	}
}

// table lists the sets that get weights: the smallest ones.
type table struct {
	count   int // of the sets
	members members

	// The numbers of sets of each size, in the whole table and in its first half.
	all, smallHalf sizeCounts

	bonuses [MaxCells]row // each is shifted as a score is, and holds its cell
}

// members holds the cells of each set in turn, as the offsets of their rows in bytes.
type members [layout.MaxSets * layout.MaxSetSize]uint16

// sizeCounts holds the number of sets that have 1 cell, 2 cells and so on.
type sizeCounts [layout.MaxSetSize]uint32

// bounds is what a batch proves of each of its nodes.
type bounds struct{ costs, bestScores row }

func (b *bounds) cost(lane int) int { return int(int16(b.costs[lane])) }

func (b *bounds) bestCell(lane int) int { return int(b.bestScores[lane] % (1 << layout.CellBits)) }

// rows returns the number of a batch's rows that are in use.
func (t *table) rows() int { return MaxCells + t.count }

// fill makes the table of some sets, which are sorted by size and each have a cell.
func (t *table) fill(sets []Set) {
	sets = sets[:min(len(sets), layout.MaxSets)]
	for len(sets) > 0 && sets[len(sets)-1].Len() > layout.MaxSetSize {
		sets = sets[:len(sets)-1]
	}
	t.count, t.all, t.smallHalf = len(sets), sizeCounts{}, sizeCounts{}
	offsets := t.members[:0]
	for i, set := range sets {
		for cell := range set.All() {
			offsets = append(offsets, uint16(cell*layout.RowBytes))
		}
		t.all[set.Len()-1]++
		if i < len(sets)/2 {
			t.smallHalf[set.Len()-1]++
		}
	}
	t.setBonuses(sets)
}

// setBonuses gives each set a vote for its cells, which falls with each cell that it has.
func (t *table) setBonuses(sets []Set) {
	const fall = 0.7
	var votes [MaxCells]float64
	size, vote := 0, 1.0
	for _, set := range sets {
		for ; size < set.Len(); size++ {
			vote *= fall
		}
		for cell := range set.All() {
			votes[cell] += vote
		}
	}
	most := max(slices.Max(votes[:]), math.SmallestNonzeroFloat64)
	for cell, sum := range &votes {
		t.bonuses[cell] = everyLane(uint16(sum/most*layout.MaxBonus)<<layout.CellBits | uint16(cell))
	}
}

// bound improves the weights of a batch, and says what they prove. Small sets
// carry most of the weight, so they are swept more often. The sweep of all the
// sets leaves no weight on one that is met.
func (t *table) bound(b *batch) (proved bounds) {
	sweep(b, &t.members, &t.smallHalf)
	sweep(b, &t.members, &t.all)
	sweep(b, &t.members, &t.smallHalf)
	assess(&proved, b, t)
	return proved
}

package hitting

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/sudoku/sudoku/internal/lowclue/hitting/layout"
)

// descent is a batch whose lanes choose and kill cells at random.
type descent struct {
	sets  []Set
	table table
	batch batch
	nodes [lanes]Node
}

// newDescent sometimes crowds the sets into a few cells, where the loads are greatest.
func newDescent(random *rand.Rand) *descent {
	root := Node{Live: Below(MaxCells)}
	cells := random.Perm(MaxCells)[:1+random.IntN(1+random.IntN(MaxCells))]
	d := &descent{sets: unmetBySize(nil, randomSets(random, cells, random.IntN(300), 18), root)}
	d.table.fill(d.sets)
	d.batch.reset(root.Live)
	for lane := range lanes {
		d.nodes[lane] = root
	}
	return d
}

// step takes a live cell from each lane. Later lanes choose more of theirs.
func (d *descent) step(random *rand.Rand) {
	for lane := range lanes {
		node := &d.nodes[lane]
		cell := slices.Collect(node.Live.All())[random.IntN(node.Live.Len())]
		node.Live = node.Live.Without(Only(cell))
		if random.IntN(lanes-1) < lane {
			node.Chosen = node.Chosen.Or(Only(cell))
			d.batch.choose(lane, cell)
		} else {
			d.batch.kill(lane, cell)
		}
	}
}

// cost works out a lane's cost from its weights alone, with no limit on the sums.
func (d *descent) cost(t *testing.T, lane int) (cost int) {
	var loads [MaxCells]int
	node := d.nodes[lane]
	for i, set := range d.sets[:d.table.count] {
		weight := int(d.batch[MaxCells+i][lane])
		if weight > 0 && set.Meets(node.Chosen) {
			t.Fatalf("lane %d: set %d has the weight %d", lane, i, weight)
		}
		cost += weight
		for cell := range set.And(node.Live).All() {
			loads[cell] += weight
		}
	}
	for _, load := range loads {
		cost -= max(load-layout.Price, 0)
	}
	return cost
}

// The search loses no choice so long as this holds.
func TestTheCostIsWhatTheWeightsProve(t *testing.T) {
	random := rand.New(rand.NewPCG(8, 6))
	for round := range 25 {
		d := newDescent(random)
		for range MaxCells {
			bounds := d.table.bound(&d.batch)
			for lane, node := range d.nodes {
				if got, want := bounds.cost(lane), d.cost(t, lane); got != want {
					t.Fatalf("round %d, lane %d: the cost is %d, want %d", round, lane, got, want)
				}
				if cell := bounds.bestCell(lane); !node.Live.Has(cell) {
					t.Fatalf("round %d, lane %d: the best cell, %d, is not live", round, lane, cell)
				}
			}
			d.step(random)
		}
	}
}

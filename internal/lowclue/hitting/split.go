package hitting

import (
	"cmp"
	"slices"
)

// Journals count the nodes that Split returns, and shards share them out. So
// these numbers, and every step in this file and packing.go, must stay as they are.
const (
	// rivals is how many of the first sets may be branched on.
	rivals = 8

	// The numbers of cells left to choose from which a node weighs its cells, sorts
	// its sets, and has topVoters sets weigh the cells in place of deepVoters.
	weighFrom, sortFrom, topFrom = 6, 8, 9
	topVoters, deepVoters        = 64, 16
)

// Split divides a node into n nodes or a few more, which between them hold each
// of its choices once. A small search gives fewer, perhaps none. The result is
// the same on every machine, and is shuffled, so that any share of it is a fair
// sample of the work.
func Split(sets []Set, root Node, k, n int) []Node {
	if root.Chosen.Len() > k {
		return nil
	}
	queue := []Node{root}
	buffer := make([]Set, len(sets))
	for len(queue) > 0 && len(queue) < n && queue[0].Chosen.Len() < k {
		queue = appendChildren(queue[1:], queue[0], k, sets, buffer)
	}
	slices.SortStableFunc(queue, func(a, b Node) int { return cmp.Compare(a.Chosen.scramble(), b.Chosen.scramble()) })
	return queue
}

// appendChildren appends a child for each cell of a small set that a node has not
// met. A cell that has had its turn is dead for the later ones.
func appendChildren(dst []Node, node Node, k int, sets, buffer []Set) []Node {
	left := k - node.Chosen.Len()
	packings, live := tighten(unmet(buffer, sets, node, packedSets), node, left)
	if live.Len() < left {
		return dst
	}
	node.Live = live
	if left >= sortFrom {
		sets = unmetBySize(buffer, sets, node)
	} else {
		sets = unmet(buffer, sets, node, deepVoters)
	}
	for _, cell := range branchCells(sets, live, left) {
		live = live.Without(Only(cell))
		child := Node{node.Chosen.Or(Only(cell)), live}
		child.Live = confine(packings, child, left-1)
		dst = append(dst, child)
	}
	return dst
}

// unmet overwrites dst with the live cells of the first sets that a node has not met.
func unmet(dst, sets []Set, node Node, limit int) []Set {
	dst = dst[:0]
	for _, set := range sets {
		if len(dst) == limit {
			break
		}
		if !set.Meets(node.Chosen) {
			dst = append(dst, set.And(node.Live))
		}
	}
	return dst
}

// branchCells returns the cells of a smallest set. The busiest goes first, since
// its death shrinks the most sets for the later branches.
func branchCells(sets []Set, live Set, left int) []int {
	if len(sets) == 0 { // any cells will do for the rest
		return slices.Collect(live.All())
	}
	var votes cellVotes
	switch {
	case left >= topFrom:
		votes.add(sets[:min(topVoters, len(sets))])
	case left >= weighFrom:
		votes.add(sets[:min(deepVoters, len(sets))])
	}
	best := slices.MinFunc(sets[:min(rivals, len(sets))], func(a, b Set) int {
		if a.Len() != b.Len() || a.Len() <= 1 {
			return a.Len() - b.Len()
		}
		return votes.of(b) - votes.of(a)
	})
	return slices.SortedStableFunc(best.All(), func(a, b int) int { return votes[b] - votes[a] })
}

// cellVotes says how busy each cell is.
type cellVotes [MaxCells]int

// add gives each set a vote for its cells, which halves with each cell it has.
func (v *cellVotes) add(sets []Set) {
	for _, set := range sets {
		vote := 1 << 16 >> set.Len()
		for cell := range set.All() {
			v[cell] += vote
		}
	}
}

func (v *cellVotes) of(set Set) (sum int) {
	for cell := range set.All() {
		sum += v[cell]
	}
	return sum
}

func (s Set) scramble() uint64 {
	const golden = 0x9e3779b97f4a7c15
	x := (s.low ^ s.high*golden) * golden
	return (x ^ x>>32) * golden
}

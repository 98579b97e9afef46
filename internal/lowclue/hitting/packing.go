package hitting

// Split drops the nodes that plainly hold no choice, by McGuire, Tugemann and
// Civario's bound: disjoint sets need a cell each.
const (
	numPackings = 16 // at each node
	packedSets  = 56 // of a node's first sets go into its packings

	// shrinkAt is the number of live cells at which the sets lose their dead cells
	// before they are packed again.
	shrinkAt = 44
)

// packing is a group of disjoint sets.
type packing struct {
	union Set
	count int
}

// tighten packs a node's sets until that kills no more cells, and returns the
// packings and the cells that live. It overwrites the sets.
func tighten(sets []Set, node Node, left int) ([]packing, Set) {
	for node.Live.Len() >= left {
		if node.Live.Len() <= shrinkAt && !shrink(sets, node.Live) {
			break
		}
		packings := pack(sets)
		live := confine(packings, node, left)
		if live == node.Live {
			return packings, live
		}
		node.Live = live
	}
	return nil, Set{}
}

// shrink removes the dead cells from the sets, and reports whether all have some left.
func shrink(sets []Set, live Set) bool {
	for i, set := range sets {
		if !set.Meets(live) {
			return false
		}
		sets[i] = set.And(live)
	}
	return true
}

// pack starts a packing from each of the first sets, and adds to it every set that
// still fits.
func pack(sets []Set) []packing {
	packings := make([]packing, min(numPackings, len(sets)))
	for i := range packings {
		p := packing{sets[i], 1}
		for _, set := range sets {
			if !set.Meets(p.union) {
				p = packing{p.union.Or(set), p.count + 1}
			}
		}
		packings[i] = p
	}
	return packings
}

// confine returns the live cells that a node can still use. A packing that needs
// all the cells left to choose rules out those outside it, and one that needs
// more rules out every cell. The packings are the node's own or its parent's, so
// one chosen cell at most is in them.
func confine(packings []packing, node Node, left int) Set {
	for _, p := range packings {
		needs := p.count
		if p.union.Meets(node.Chosen) {
			needs--
		}
		if needs > left {
			return Set{}
		}
		if needs == left {
			node.Live = node.Live.And(p.union)
		}
	}
	return node.Live
}

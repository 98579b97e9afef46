//go:build (amd64 || arm64) && !purego

package lanes

import "math/bits"

// effort says how much is deduced about nodes before they are split.
type effort struct {
	// Sweeping stops when only so many sixteenths of the nodes are still changing. It
	// is cheaper to split those early than to keep the other lanes waiting.
	stragglers int

	// Triples are looked for once, when the first node stalls.
	triples bool

	// Empty cells are looked for after the last sweep. That pays only where many nodes die.
	emptyCells bool
}

var (
	atRoot   = effort{stragglers: 2, triples: true}
	inSearch = effort{stragglers: 4, emptyCells: true}
	inHaste  = effort{stragglers: 6} // where cells are chosen quickly
)

// searchChild makes and sweeps a child of each live lane, and returns those that
// are still open.
func (s *vectorSearch[V]) searchChild(parent *[81]V, live uint32, rest bool, e effort) (open uint32) {
	s.branch(s.workspace(), &parent[0][0], rest)
	open, solved := s.propagate(live, e)
	s.ledger.metDeadEnds(bits.OnesCount32(live &^ (open | solved)))
	for spelled := false; solved != 0; solved &= solved - 1 {
		lane := bits.TrailingZeros32(solved)
		solution := s.ledger.found(s.w.Puzzle[lane])
		if solution == nil {
			continue
		}
		if !spelled {
			s.emit(s.workspace(), &s.lines[0])
			spelled = true
		}
		*solution = *lineOf(s.lines[:], lane)
	}
	return open
}

// propagate sweeps the current nodes, and sorts the live ones that survive.
func (s *vectorSearch[V]) propagate(live uint32, e effort) (open, solved uint32) {
	mayStraggle := bits.OnesCount32(live) * e.stragglers / 16
	for {
		alive, solved, stalled := s.sweep(s.workspace())
		live &= alive
		open = live &^ solved
		switch {
		case e.triples && open&stalled != 0:
			s.triples(s.workspace())
			e.triples = false
		case bits.OnesCount32(open&^stalled) > mayStraggle:
		case e.emptyCells && open != 0:
			return open &^ s.emptied(s.workspace()), live & solved
		default:
			return open, live & solved
		}
	}
}

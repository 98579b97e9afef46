package lanes

import "sync"

// Kernel is one way to search, for some kind of CPU.
type Kernel struct {
	name      string
	newSearch func() search
	searches  sync.Pool

	// copyLines is copyLinesPortable, or a faster equal.
	copyLines func(to, from []byte) (lines, bytes int)
}

// search is the state of one kernel at work.
type search interface {
	// try sets the counts and solutions of a batch.
	try(b *batch)

	// solo does the work of TryNode. If second is not nil, it receives any second solution.
	solo(start Node, limit uint64, second *[81]byte) (count uint64, solution [81]byte)

	// start begins a walk over all the solutions of one node.
	start(Node)

	// advance splits about n more nodes of the walk, or as many as it has room for.
	// It returns the solutions that it met, and whether any nodes are left.
	advance(n int) (solutions uint64, more bool)

	// drain ends the walk, and visits the nodes that it had yet to search.
	drain(visit func(*Node))
}

var portable = &Kernel{name: "portable", newSearch: newPortableSearch, copyLines: copyLinesPortable}

// Kernels lists those that this CPU can run, the fastest first.
var Kernels = append(vectorKernels(), portable)

// Name returns "AVX-512", "AVX2", "NEON" or "portable".
func (k *Kernel) Name() string { return k.name }

func (k *Kernel) acquire() search {
	if s, ok := k.searches.Get().(search); ok {
		return s
	}
	return k.newSearch()
}

// TryNode counts the solutions of one node up to a limit, or returns Unsettled. If
// there are any, solution receives the symbols of one.
func (k *Kernel) TryNode(start *Node, limit uint64, solution *[81]byte) (count uint64) {
	s := k.acquire()
	count, *solution = s.solo(*start, limit, nil) // by value, so that nothing escapes
	k.searches.Put(s)
	return count
}

// TryTwo is TryNode at limit 2, and gives both solutions.
func (k *Kernel) TryTwo(start *Node, first, second *[81]byte) (count uint64) {
	s := k.acquire()
	count, *first = s.solo(*start, 2, second)
	k.searches.Put(s)
	return count
}

// Walk counts all the solutions of a node, a fraction of a millisecond at a time.
// It passes each part of the count to found, and stops if that returns false.
// If a stretch has no solutions, it stops and gives the nodes not yet searched to
// barren: a search that learns may be able to dismiss them.
func (k *Kernel) Walk(start Node, found func(solutions uint64) bool, barren func(*Node)) {
	s := k.acquire()
	defer k.searches.Put(s)
	s.start(start)
	const longestStretch = 8 * budget
	for stretch := 64; ; stretch = min(2*stretch, longestStretch) { // short at first, for small limits
		solutions, more := s.advance(stretch)
		if !found(solutions) || !more {
			return
		}
		if solutions == 0 && stretch == longestStretch {
			s.drain(barren)
			return
		}
	}
}

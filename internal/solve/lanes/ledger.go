package lanes

// budget is how many nodes of a puzzle are split before it is left unsettled. The
// hardest puzzles with one solution need a few hundred.
const budget = 1024

// ledger keeps, for each puzzle of a batch, its count and what is left of its
// budget. The nodes of a puzzle that is closed are dropped as they turn up.
type ledger struct {
	*batch
	left [batchLen]int32 // below zero once a puzzle is closed

	// These tell what kind of puzzles have come lately. They are kept from one batch to
	// the next, since a file's puzzles tend to be alike.
	luck      int // the splits that led to wanted solutions, less a price for each dead end
	exhausted int // the puzzles since a search last ended early
}

const (
	deadEndPrice = 4
	luckMemory   = 128 // luck stays within this of 0
)

func (l *ledger) open(puzzle int, solutions uint64) {
	l.counts[puzzle], l.left[puzzle%batchLen] = solutions, budget
}

// isOpen returns 1 or 0, which the vector search gathers without branching.
func (l *ledger) isOpen(puzzle uint16) uint32 { return uint32(^l.left[puzzle%batchLen]) >> 31 }

// spend pays for splitting a node, and returns whether the puzzle is still open.
func (l *ledger) spend(puzzle uint16) uint32 {
	l.left[puzzle%batchLen]--
	if l.left[puzzle%batchLen] == -1 {
		l.counts[puzzle], l.exhausted = Unsettled, 0
	}
	return l.isOpen(puzzle)
}

// found counts a solution, and returns where to write it, if anywhere.
func (l *ledger) found(puzzle uint16) *[81]byte {
	if l.isOpen(puzzle) == 0 {
		return nil
	}
	l.counts[puzzle]++
	if l.counts[puzzle] == l.limit {
		spent := budget - int(l.left[puzzle%batchLen])
		l.luck, l.exhausted = min(l.luck+spent, luckMemory), 0
		l.left[puzzle%batchLen] = -1
	}
	if l.counts[puzzle] > 2 { // a high limit may never be reached
		l.luck = min(l.luck+1, luckMemory)
	}
	if l.counts[puzzle] > 1 {
		return l.second
	}
	return lineOf(l.solutions, int(puzzle))
}

func (l *ledger) metDeadEnds(n int) { l.luck = max(l.luck-n*deadEndPrice, -luckMemory) }

// solutionsAbound reports whether guesses have lately led to all the solutions that were
// wanted. It then does not pay to choose a guess with care, or to look at its alternative.
func (l *ledger) solutionsAbound() bool { return l.luck > 0 }

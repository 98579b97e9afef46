package lanes

// budget is how many nodes of a puzzle are split before it is left unsettled. The
// hardest puzzles with one solution need a few hundred.
const budget = 1024

// ledger keeps, for each puzzle of a batch, its count and what is left of its
// budget. The nodes of a puzzle that is closed are dropped as they turn up.
type ledger struct {
	*batch
	left [batchLen]int32 // below zero once a puzzle is closed

	// luck weighs the searches that reached their limit against dead ends. It is kept
	// from one batch to the next, since a file's puzzles tend to be alike.
	luck int
}

// A search that reaches its limit gains luckAtLimit, and one more for each split that it
// spent. So where guesses that lead to solutions take most of the time, luck is above 0.
const (
	luckAtLimit   = 16
	luckAtDeadEnd = -2

	leastLuck, mostLuck = -64, budget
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
		l.counts[puzzle] = Unsettled
		l.luck = mostLuck // the usual cause is a nearly empty grid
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
		l.luck = min(l.luck+luckAtLimit+spent, mostLuck)
		l.left[puzzle%batchLen] = -1
	}
	if l.counts[puzzle] > 1 {
		return l.second
	}
	return lineOf(l.solutions, int(puzzle))
}

func (l *ledger) metDeadEnds(n int) { l.luck = max(l.luck+n*luckAtDeadEnd, leastLuck) }

// solutionsAbound reports whether guesses have lately led to all the solutions that were
// wanted. It then does not pay to choose a guess with care, or to look at its alternative.
func (l *ledger) solutionsAbound() bool { return l.luck > 0 }

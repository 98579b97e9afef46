package sat

import "math"

// activityDecay is how much of its activity a variable keeps at each conflict.
const activityDecay = 0.98

// activity says how much each variable has had to do with recent conflicts.
type activity struct {
	of     []float64 // by variable
	bumpBy float64
}

func (a *activity) reset() { a.of, a.bumpBy = a.of[:0], 1 }

func (a *activity) bump(variable uint32) { a.of[variable] += a.bumpBy }

// decay makes all activity so far count for less, by making later bumps larger.
func (a *activity) decay() {
	const tooLarge = 0x1p300
	a.bumpBy /= activityDecay
	if a.bumpBy > tooLarge {
		for variable := range a.of {
			a.of[variable] /= tooLarge
		}
		a.bumpBy /= tooLarge
	}
}

// pick returns the next decision: the unset variable with the most activity for
// each rival in its tightest group. It is always tried as true, since placing a
// digit says far more than ruling one out.
//
// Sudoku formulas are small enough that a scan beats keeping a heap.
func (s *Solver) pick() (best Literal) {
	bestScore := -1.0
	for variable, active := range s.activity.of {
		l := Literal(2 * variable)
		if active <= bestScore || s.values[l] != unset {
			continue
		}
		tightest := tally(math.MaxUint32)
		for _, group := range s.groups.of[l] {
			tightest = min(tightest, s.groups.tallies[group])
		}
		if score := active / float64(tightest/tallyUnit-1); score > bestScore {
			best, bestScore = l, score
		}
	}
	return best
}

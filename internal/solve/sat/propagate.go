package sat

import "slices"

// conflict is a false literal and a reason that it must be true.
type conflict struct {
	literal Literal
	reason  reason
}

// propagate draws the consequences of the trail, and stops at a conflict. Pairs
// and groups go before any longer clause, since they are cheaper and make for
// shorter lessons.
func (s *Solver) propagate() (conflict, bool) {
	for ahead := s.propagated; s.propagated < len(s.trail); s.propagated++ {
		for ; ahead < len(s.trail); ahead++ {
			l := s.trail[ahead]
			if len(s.implied[l]) > 0 {
				if c, found := s.setImplied(l); found {
					return c, true
				}
			}
			if c, found := s.leaveGroups(l.Not()); found {
				return c, true
			}
		}
		if l := s.trail[s.propagated].Not(); len(s.watches[l]) > 0 {
			if c, found := s.visitWatches(l); found {
				return c, true
			}
		}
	}
	return conflict{}, false
}

// setImplied sets what a true literal implies. About half of that is set already,
// at random, so the loop sorts the two kinds without a branch.
func (s *Solver) setImplied(l Literal) (c conflict, found bool) {
	values, why := s.values, byLiteral|reason(l.Not())
	start := len(s.trail)
	trail, end := slices.Grow(s.trail, len(s.implied[l]))[:start+len(s.implied[l])], start
	for _, consequence := range s.implied[l] {
		value := values[consequence]
		if value == isFalse {
			c, found = conflict{consequence, why}, true
			break
		}
		values[consequence], values[consequence.Not()] = isTrue, isFalse
		trail[end] = consequence
		end += int(isTrue - value)
	}
	s.trail = trail[:end]
	for _, consequence := range trail[start:end] {
		s.vars[consequence.variable()] = assignment{uint32(len(s.levels)), why}
	}
	return c, found
}

// visitWatches finds another literal to watch in each clause that was watching one
// that is now false. A clause that has none is down to its first.
func (s *Solver) visitWatches(falsified Literal) (c conflict, found bool) {
	values, watches := s.values, s.watches[falsified]
	kept := 0
clauses:
	for i, w := range watches {
		watches[kept] = w
		kept++
		if values[w.blocker] == isTrue {
			continue
		}
		literals := s.clauses.literals(w.clause)
		first := literals[0] ^ literals[1] ^ falsified
		watches[kept-1].blocker = first
		if values[first] == isTrue {
			continue
		}
		literals[0], literals[1] = first, falsified
		for k := 2; k < len(literals); k++ {
			switch l := literals[k]; values[l] {
			case isTrue:
				watches[kept-1].blocker = l
				continue clauses
			case unset:
				literals[1], literals[k] = l, falsified
				s.watches[l] = append(s.watches[l], watch{w.clause, first})
				kept--
				continue clauses
			}
		}
		if values[first] == isFalse {
			s.watches[falsified] = append(watches[:kept], watches[i+1:]...)
			return conflict{first, reason(w.clause)}, true
		}
		s.assign(first, reason(w.clause))
	}
	s.watches[falsified] = watches[:kept]
	return conflict{}, false
}

package sat

import "math"

// A group is some literals of which exactly one holds. Groups are short and their
// members are falsified all the time, so counting beats watching.

// tally is the number of a group's members that are not false, times tallyUnit,
// plus their sum. With one left, the sum is that member.
type tally uint32

// tallyUnit leaves room for groups of 255 members whose literals sum to under 2²⁴.
const tallyUnit = 1 << 24

type groups struct {
	of      [][]uint32 // by literal: the groups that it is in
	clauses []clause   // by group: its members
	tallies []tally    // by group
	saved   []tally    // the tallies before each level: copying is quicker than undoing
}

func (g *groups) reset() {
	g.of, g.clauses, g.tallies, g.saved = g.of[:0], g.clauses[:0], g.tallies[:0], g.saved[:0]
}

func (g *groups) save() { g.saved = append(g.saved, g.tallies...) }

func (g *groups) restore(levels int) {
	at := levels * len(g.tallies)
	copy(g.tallies, g.saved[at:])
	g.saved = g.saved[:at]
}

// FitGroup reports whether some literals are within the limits of a group.
func FitGroup(literals []Literal) bool {
	sum := 0
	for _, l := range literals {
		sum += int(l)
	}
	return len(literals) <= math.MaxUint32/tallyUnit && sum < tallyUnit
}

// ExactlyOne requires one of some literals, and no more, to hold. They must be of
// different variables, and fit a group.
func (s *Solver) ExactlyOne(literals ...Literal) {
	for _, l := range literals {
		for _, other := range literals {
			if other != l {
				s.implied[l] = append(s.implied[l], other.Not())
			}
		}
	}
	if len(literals) < 2 {
		s.AtLeastOne(literals...)
		return
	}
	g, sum := &s.groups, tally(0)
	for _, l := range literals {
		g.of[l] = append(g.of[l], uint32(len(g.tallies)))
		sum += tallyUnit + tally(l)
	}
	g.tallies, g.clauses = append(g.tallies, sum), append(g.clauses, s.clauses.add(literals, ofGroup))
}

// leaveGroups takes a false literal out of its groups, and sets any member that is
// left on its own.
func (s *Solver) leaveGroups(falsified Literal) (c conflict, found bool) {
	tallies := s.groups.tallies
	for _, group := range s.groups.of[falsified] {
		tallies[group] -= tallyUnit + tally(falsified)
		if tallies[group] >= 2*tallyUnit {
			continue
		}
		last, why := Literal(tallies[group]%tallyUnit), reason(s.groups.clauses[group])
		if s.values[last] == unset {
			s.assign(last, why)
		} else if s.values[last] == isFalse {
			return conflict{last, why}, true
		}
	}
	return conflict{}, false
}

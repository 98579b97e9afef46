package sat

import (
	"cmp"
	"slices"
)

// clause is where a clause starts in the store. It is never 0.
type clause uint32

// A stored clause is a header and then its literals. The first two are watched,
// and the first is the one that the clause has made true, if it has.
const (
	sizeField = iota
	glueField // the number of levels in it when it was learnt: the fewer the better
	usedField // the count of reductions when it last took part in a conflict
	headerLen
)

const (
	ofGroup   = 0 // as a glue: the clause is not watched, but explains what a group forces
	permanent = 1 // as a glue: the clause is part of the formula
	coreGlue  = 2 // clauses this good are never forgotten
	goodGlue  = 6 // and these outlast one more reduction without being used
)

type watch struct {
	clause  clause
	blocker Literal // another of its literals: if true, the clause need not be read
}

type clauseStore struct {
	words      []Literal
	reductions Literal
}

func (c *clauseStore) reset() { c.words, c.reductions = append(c.words[:0], 0), 0 }

func (c *clauseStore) add(literals []Literal, glue int) clause {
	at := clause(len(c.words))
	c.words = append(append(c.words, Literal(len(literals)), Literal(glue), c.reductions), literals...)
	return at
}

func (c *clauseStore) literals(at clause) []Literal {
	return c.words[at+headerLen:][:c.words[at+sizeField]]
}

func (c *clauseStore) next(at clause) clause { return at + headerLen + clause(c.words[at+sizeField]) }

func (c *clauseStore) markUsed(at clause) { c.words[at+usedField] = c.reductions }

// attach adds a clause of two or more literals, and returns it as a reason for
// the first.
func (s *Solver) attach(literals []Literal, glue int) reason {
	first, second := literals[0], literals[1]
	if len(literals) == 2 {
		s.implied[first.Not()] = append(s.implied[first.Not()], second)
		s.implied[second.Not()] = append(s.implied[second.Not()], first)
		return byLiteral | reason(second)
	}
	at := s.clauses.add(literals, glue)
	s.watch(at, first, second)
	return reason(at)
}

func (s *Solver) watch(at clause, first, second Literal) {
	s.watches[first] = append(s.watches[first], watch{at, second})
	s.watches[second] = append(s.watches[second], watch{at, first})
}

// reduce forgets most of the learnt clauses that have lain unused, and
// closes up the store.
func (s *Solver) reduce() {
	c := &s.clauses
	isReason := func(at clause) bool {
		first := c.literals(at)[0]
		return s.values[first] == isTrue && s.vars[first.variable()].reason == reason(at)
	}
	var idle []clause
	for at := clause(1); int(at) < len(c.words); at = c.next(at) {
		glue, age := c.words[at+glueField], c.reductions-c.words[at+usedField]
		if glue > coreGlue && (glue > goodGlue || age > 1) && !isReason(at) {
			idle = append(idle, at)
		}
	}
	slices.SortFunc(idle, func(a, b clause) int {
		return cmp.Or(cmp.Compare(c.words[a+usedField], c.words[b+usedField]),
			cmp.Compare(c.words[b+glueField], c.words[a+glueField]), cmp.Compare(a, b))
	})
	forgotten := idle[:len(idle)*3/4]
	slices.Sort(forgotten)

	for l := range s.watches {
		s.watches[l] = s.watches[l][:0]
	}
	to := clause(1)
	for at, next := to, to; int(at) < len(c.words); at = next {
		next = c.next(at)
		if len(forgotten) > 0 && forgotten[0] == at {
			forgotten = forgotten[1:]
			continue
		}
		first, second := c.literals(at)[0], c.literals(at)[1]
		if isReason(at) {
			s.vars[first.variable()].reason = reason(to)
		}
		if c.words[at+glueField] != ofGroup { // those come before any that is forgotten, so never move
			s.watch(to, first, second)
		}
		to += clause(copy(c.words[to:], c.words[at:next]))
	}
	c.words = c.words[:to]
	c.reductions++
}

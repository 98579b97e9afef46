package chain

import "github.com/sudoku/sudoku/internal/human/position"

// literal is a candidate marked true or false. A position's candidates are
// numbered in order from 1: number n is false as 2n and true as 2n+1.
type literal uint16

func (l literal) isTrue() bool      { return l&1 != 0 }
func (l literal) opposite() literal { return l ^ 1 }
func (l literal) number() int       { return int(l >> 1) }

// group is the number of a set of candidates of which exactly one is true: those
// of a cell, or those of a digit in a unit.
type group uint16

// remainder sums over the members of a group that may still be true: each adds one
// to the high half and its false literal to the low half. When one is left, the
// low half names it.
type remainder uint64

const oneMember remainder = 1 << 32

func (c remainder) members() int      { return int(c >> 32) }
func (c remainder) survivor() literal { return literal(c).opposite() }

// vertex is a candidate and its links.
type vertex struct {
	candidate Candidate
	inCell    uint16    // how many of its rivals share its cell
	rivals    []literal // false if it is true: in its cell, box, row, column
	groups    []group   // its cell, box, row, column, other units
}

// graph is a position's candidates and the links between them, numbered densely
// so that a search touches little memory.
type graph struct {
	vertices   []vertex    // by number; the first is unused
	members    [][]literal // by group, as false literals
	unitOf     []int       // by group
	remainders []remainder // by group

	falseOf  []literal   // by candidate
	groupOf  [][32]group // by unit and digit
	literals []literal   // memory for rivals and members
	groups   []group     // memory for each vertex's groups
	marks    []literal   // by number: the last vertex to list it as a rival
}

func (g *graph) vertex(l literal) *vertex { return &g.vertices[l>>1] }
func (g *graph) literalCount() int        { return 2 * len(g.vertices) }

// graphOf returns the graph of the position as it is now.
func graphOf(p *Position) *graph {
	return position.Current(p, func(g *graph, p *Position) {
		g.number(p)
		g.connect(p)
	})
}

func (g *graph) number(p *Position) {
	if g.falseOf == nil {
		g.falseOf, g.groupOf = make([]literal, len(p.Candidates)<<5), make([][32]group, len(p.Places))
	}
	g.vertices, g.literals, g.groups = append(g.vertices[:0], vertex{}), g.literals[:0], g.groups[:0]
	g.members, g.unitOf = append(g.members[:0], nil), append(g.unitOf[:0], 0)
	g.remainders = append(g.remainders[:0], 0)
	for cell, digits := range p.Candidates {
		start := len(g.literals)
		for digit := range digits.All() {
			c, l := position.CandidateAt(cell, digit), literal(g.literalCount())
			g.falseOf[c], g.literals = l, append(g.literals, l)
			g.vertices = append(g.vertices, vertex{candidate: c, inCell: uint16(digits.Len() - 1)})
		}
		g.addGroup(position.InCell, start)
	}
	for unit := range p.Places {
		for digit := range p.DigitsOf(unit, p.Empty[unit]).All() {
			start := len(g.literals)
			for slot := range p.Places[unit][digit&31].All() {
				g.literals = append(g.literals, g.falseOf[position.CandidateAt(p.CellAt(unit, slot), digit)])
			}
			g.groupOf[unit][digit&31] = group(len(g.members))
			g.addGroup(unit, start)
		}
	}
}

// cellGroup returns the group of a cell, which every cell has, even a filled one.
func cellGroup(cell int) group { return group(cell + 1) }

func (g *graph) addGroup(unit, start int) {
	var sum remainder
	for _, l := range g.literals[start:] {
		sum += oneMember | remainder(l)
	}
	g.members, g.unitOf = append(g.members, g.literals[start:]), append(g.unitOf, unit)
	g.remainders = append(g.remainders, sum)
}

func (g *graph) connect(p *Position) {
	g.marks = position.Resize(g.marks, len(g.vertices))
	marks, literals, groups := g.marks, g.literals, g.groups
	for n := 1; n < len(g.vertices); n++ {
		v, self := &g.vertices[n], literal(2*n)
		cell, digit := v.candidate.Cell(), v.candidate.Digit()
		start := len(groups)
		groups = append(groups, cellGroup(cell))
		for _, seat := range p.Seats[cell] {
			groups = append(groups, g.groupOf[seat.Unit][digit])
		}
		v.groups, start, marks[n] = groups[start:], len(literals), self
		for _, group := range v.groups {
			for _, rival := range g.members[group] {
				if marks[rival>>1] != self {
					marks[rival>>1], literals = self, append(literals, rival)
				}
			}
		}
		for _, other := range p.Neighbours[cell] {
			if rival := position.CandidateAt(other, digit); p.Has(rival) {
				literals = append(literals, g.falseOf[rival])
			}
		}
		v.rivals = literals[start:]
	}
	g.literals, g.groups = literals, groups
}

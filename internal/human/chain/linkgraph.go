package chain

import (
	"slices"

	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/human/position"
)

// LinkKinds is a set of kinds of link that an alternating chain may use.
type LinkKinds uint8

const (
	InUnits  LinkKinds = 1 << iota // strong: a digit's only two places in a unit
	InCells                        // strong: a cell's only two candidates
	InGroups                       // strong: two groups that hold all of a digit's places in a unit
	InSets                         // strong: two digits of an almost locked set of several cells
	Turning                        // weak: two digits in one cell. Those of one digit are always used
)

type strongLink struct {
	from, to int32
	set      int32 // an index of the almost locked sets
	unit     int16
	kind     LinkKinds
}

type linkNode struct {
	position.Node
	rivals position.Cells
	cell   int // if it has only one, or else -1
	strong []strongLink
	weak   []int32
}

// linkGraph holds the nodes that have a strong link, and the links between them.
type linkGraph struct {
	p     *Position
	view  *position.View
	kinds LinkKinds // none if the position has changed

	nodes   []linkNode
	byDigit [position.LargestForCells + 1][]int32
	singles []int32 // by candidate: the number of its node, plus 1
	groups  map[position.Node]int32
	pieces  []position.Cells
}

func linkGraphOf(p *Position, kinds LinkKinds) *linkGraph {
	g := position.Current(p, func(g *linkGraph, _ *Position) { g.kinds = 0 })
	if g.kinds == kinds {
		return g
	}
	g.empty(p)
	g.kinds = kinds
	if kinds&InCells != 0 {
		g.linkCells()
	}
	if kinds&InUnits != 0 {
		g.linkUnits()
	}
	if kinds&InGroups != 0 {
		g.linkGroups()
	}
	if kinds&InSets != 0 {
		g.linkSets()
	}
	for i := range g.nodes {
		g.nodes[i].weak = g.appendRivals(g.nodes[i].weak, &g.nodes[i])
	}
	return g
}

func (g *linkGraph) empty(p *Position) {
	g.p, g.view, g.nodes = p, p.View(), g.nodes[:0]
	g.singles = position.Resize(g.singles, len(p.Candidates)<<5)
	for digit := range g.byDigit {
		g.byDigit[digit] = g.byDigit[digit][:0]
	}
	if g.groups == nil {
		g.groups = map[position.Node]int32{}
	}
	clear(g.groups)
}

func (g *linkGraph) linkCells() {
	for cell, digits := range g.p.Candidates {
		if digits.Len() == 2 {
			only, low := position.OnlyCell(cell), digits.Lowest()
			high := (digits &^ board.Only(low)).Lowest()
			g.link(g.number(low, only), g.number(high, only), strongLink{kind: InCells, unit: position.InCell})
		}
	}
}

func (g *linkGraph) linkUnits() {
	for unit := range g.p.Places {
		for digit := 1; digit <= g.p.Size; digit++ {
			if places := g.p.Places[unit][digit]; places.Len() == 2 {
				one, other := g.p.CellsIn(unit, places&-places), g.p.CellsIn(unit, places&(places-1))
				g.link(g.number(digit, one), g.number(digit, other), strongLink{kind: InUnits, unit: int16(unit)})
			}
		}
	}
}

// linkGroups takes as groups the places that a unit shares with one that crosses it.
func (g *linkGraph) linkGroups() {
	for unit, cells := range g.view.Units {
		for digit := 1; digit <= g.p.Size; digit++ {
			if g.p.Places[unit][digit].Len() < 3 {
				continue
			}
			places, pieces := cells.And(g.view.Places[digit]), g.pieces[:0]
			for _, c := range g.p.CrossingsOf[unit] {
				if shared := g.p.Places[unit][digit] & c.InBase; shared.Several() && shared != g.p.Places[unit][digit] {
					pieces = append(pieces, places.And(g.view.Units[c.Cover]))
				}
			}
			link := strongLink{kind: InGroups, unit: int16(unit)}
			for i, piece := range pieces {
				rest := places.Without(piece)
				if rest.Len() == 1 {
					g.link(g.number(digit, piece), g.number(digit, rest), link)
				}
				for _, other := range pieces[:i] {
					if rest.Within(other) {
						g.link(g.number(digit, piece), g.number(digit, other), link)
					}
				}
			}
			g.pieces = pieces
		}
	}
}

func (g *linkGraph) linkSets() {
	for i, set := range g.p.AlmostLockedSets() {
		if set.Size == 1 {
			continue
		}
		var room [position.LargestForCells]int32
		earlier := room[:0]
		for digit := range set.Digits.All() {
			if part := set.Part(digit); !part.Rivals.IsEmpty() || part.Cells.Len() == 1 {
				node := g.number(digit, part.Cells)
				for _, other := range earlier {
					g.link(other, node, strongLink{kind: InSets, unit: position.InCell, set: int32(i)})
				}
				earlier = append(earlier, node)
			}
		}
	}
}

// setOf returns the cells whose candidates make a link, unless a unit makes it.
func (g *linkGraph) setOf(link *strongLink) position.Cells {
	switch link.kind {
	case InSets:
		return g.p.AlmostLockedSets()[link.set].Cells
	case InCells:
		return g.nodes[link.from].Cells
	}
	return position.Cells{}
}

func (g *linkGraph) link(a, b int32, link strongLink) {
	link.from, link.to = a, b
	g.nodes[a].strong = append(g.nodes[a].strong, link)
	link.from, link.to = b, a
	g.nodes[b].strong = append(g.nodes[b].strong, link)
}

func (g *linkGraph) single(cell, digit int) (number int32, isNode bool) {
	number = g.singles[position.CandidateAt(cell, digit)] - 1
	return number, number >= 0
}

// number returns the number of a node, which it adds if that is new.
func (g *linkGraph) number(digit int, cells position.Cells) int32 {
	next := int32(len(g.nodes))
	if cells.Len() == 1 {
		if number, isNode := g.single(cells.First(), digit); isNode {
			return number
		}
		g.singles[position.CandidateAt(cells.First(), digit)] = next + 1
	} else {
		key := position.Node{Digit: digit, Cells: cells}
		if number, isNode := g.groups[key]; isNode {
			return number
		}
		g.groups[key] = next
	}
	g.nodes = slices.Grow(g.nodes, 1)[:next+1]
	node := &g.nodes[next] // its lists keep their memory
	node.Digit, node.Cells, node.rivals, node.cell = digit, cells, g.view.Rivals(digit, cells), -1
	node.strong, node.weak, g.byDigit[digit] = node.strong[:0], node.weak[:0], append(g.byDigit[digit], next)
	if cells.Len() == 1 {
		node.cell = cells.First()
	}
	return next
}

// appendRivals appends the nodes that are false if one is true.
func (g *linkGraph) appendRivals(dst []int32, node *linkNode) []int32 {
	for _, other := range g.byDigit[node.Digit] {
		if g.nodes[other].Cells.Within(node.rivals) {
			dst = append(dst, other)
		}
	}
	if g.kinds&Turning == 0 || node.cell < 0 {
		return dst
	}
	for digit := range (g.p.Candidates[node.cell] &^ board.Only(node.Digit)).All() {
		if other, isNode := g.single(node.cell, digit); isNode {
			dst = append(dst, other)
		}
	}
	return dst
}

func (g *linkGraph) appendRivalsOf(dst []int32, c Candidate) []int32 {
	node := linkNode{Node: position.Node{Digit: c.Digit()}, rivals: g.view.Peers[c.Cell()], cell: c.Cell()}
	return g.appendRivals(dst, &node)
}

package chain

import (
	"slices"

	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/human/position"
)

// An alternating chain is strong links joined by weak ones. A node says that a
// digit is in one of some cells. Of the two nodes of a strong link at least one
// is true, and of a weak link at most one. So one of the chain's ends is true.

// Style is a kind of alternating chain.
type Style struct {
	Kind
	Links LinkKinds

	// A chain has at least Fewest links of the Counted kinds, and unless Most is 0,
	// no more than that in all.
	Counted      LinkKinds
	Fewest, Most int
}

// Find yields, for each candidate that a chain of the style can remove, the shortest
// such chain that it finds. The shortest come first.
func (style Style) Find(p *Position, yield func(*Deduction) bool) {
	s := position.Scratch[alternatingSearch](p)
	s.linkGraph, s.style = linkGraphOf(p, style.Links), style
	s.marks = position.Resize(s.marks, len(s.nodes))
	for _, suspect := range position.Scratch[sieve](p).suspects(s.linkGraph, style.Most) {
		if p.Halted() || s.search(suspect.Candidate) && !yield(s.deduce()) {
			return
		}
	}
}

// arrival is a strong link that a search has crossed.
type arrival struct {
	link     *strongLink
	previous int32 // the index of the arrival before it, or -1
	length   uint16
	counted  uint8 // stops growing at the style's Fewest
}

// nodeMarks is what one search knows of a node. The masks have a bit for each
// number of counted links with which it has been reached.
type nodeMarks struct {
	asFalse, asTrue uint8
	isRival         bool // of the victim
	isVictim        bool
}

type alternatingSearch struct {
	*linkGraph
	style  Style
	marks  []nodeMarks
	queue  []arrival
	starts []int32
}

// search reports whether a chain removes a victim. Its end is then last in the queue.
func (s *alternatingSearch) search(victim Candidate) bool {
	s.starts = s.appendRivalsOf(s.starts[:0], victim)
	if s.searchFrom(victim, s.starts) {
		return true
	}
	// The way from one start can block that from another, as no node may be used twice.
	for i := 0; s.p.Thorough && i < len(s.starts); i++ {
		if s.searchFrom(victim, s.starts[i:i+1]) {
			return true
		}
	}
	return false
}

// searchFrom supposes that some rivals of a victim are false, and looks breadth
// first for one that is then true.
func (s *alternatingSearch) searchFrom(victim Candidate, starts []int32) bool {
	clear(s.marks)
	for _, start := range s.starts {
		s.marks[start].isRival = true
	}
	if number, isNode := s.single(victim.Cell(), victim.Digit()); isNode {
		s.marks[number].isVictim = true
	}
	s.queue = s.queue[:0]
	if s.extend(-1, arrival{}, starts) {
		return true
	}
	for i := 0; i < len(s.queue); i++ {
		a := s.queue[i]
		if int(a.length) == s.style.Most {
			break
		}
		if s.extend(int32(i), a, s.nodes[a.link.to].weak) {
			return true
		}
	}
	return false
}

// extend crosses the strong links of the nodes that an arrival makes false, and
// reports whether one of them completes a chain.
func (s *alternatingSearch) extend(index int32, a arrival, falsified []int32) bool {
	for _, from := range falsified {
		mark := &s.marks[from]
		if mark.asFalse&(1<<a.counted) != 0 || s.repeats(index, from, false) {
			continue
		}
		mark.asFalse |= 1 << a.counted
		for i := range s.nodes[from].strong {
			link, counted := &s.nodes[from].strong[i], a.counted
			if link.kind&s.style.Counted != 0 && int(counted) < s.style.Fewest {
				counted++
			}
			mark := &s.marks[link.to]
			isEnd := mark.isRival && int(counted) == s.style.Fewest
			if mark.asTrue&(1<<counted) != 0 || s.repeats(index, link.to, isEnd) {
				continue
			}
			mark.asTrue |= 1 << counted
			s.queue = append(s.queue, arrival{link, index, a.length + 1, counted})
			if isEnd {
				return true
			}
		}
	}
	return false
}

// repeats reports whether a node is the victim, or is on the way to an arrival.
// Only the chain's end may be the node that it began with.
func (s *alternatingSearch) repeats(index, node int32, isEnd bool) bool {
	if mark := s.marks[node]; mark.asFalse|mark.asTrue == 0 {
		return mark.isVictim
	}
	for ; index >= 0; index = s.queue[index].previous {
		a := &s.queue[index]
		mayClose := isEnd && a.previous < 0
		if a.link.to == node || a.link.from == node && !mayClose {
			return true
		}
	}
	return false
}

func (s *alternatingSearch) deduce() *Deduction {
	d := s.p.Begin(s.style.ID, s.style.Base, 0)
	for i := int32(len(s.queue) - 1); i >= 0; i = s.queue[i].previous {
		link := s.queue[i].link
		d.Chain = append(d.Chain, position.StrongLink{
			From: s.nodes[link.from].Node, To: s.nodes[link.to].Node, Unit: int(link.unit), Set: s.setOf(link),
		})
	}
	slices.Reverse(d.Chain)
	if s.style.Most == 0 {
		d.Value += lengthValue(2*len(d.Chain) + 2) // the scale counts the victim at each end
	}
	Conclude(s.p, d)
	return d
}

// Conclude adds what a deduction's chain removes. If its ends are rivals it is
// closed: then each weak link has a true node, and each set lacks one of its two
// linked digits, so that it holds all its others.
func Conclude(p *Position, d *Deduction) {
	v := p.View()
	first, last := d.Chain[0].From, d.Chain[len(d.Chain)-1].To
	removeRivalsOfBoth(p, d, first, last)
	d.Proof.IsCycle = len(d.Chain) > 1 && areRivals(v, first, last)
	if d.Proof.IsCycle {
		for i, link := range d.Chain {
			if i > 0 {
				removeRivalsOfBoth(p, d, d.Chain[i-1].To, link.From)
			}
			for digit, places := range v.Places {
				if held := places.And(link.Set); !held.IsEmpty() && digit != link.From.Digit && digit != link.To.Digit {
					d.Removes = position.AppendPlaces(d.Removes, digit, v.Rivals(digit, held))
				}
			}
		}
	}
	slices.Sort(d.Removes)
	d.Removes = slices.Compact(d.Removes)
}

func areRivals(v *position.View, a, b position.Node) bool {
	if a.Digit == b.Digit {
		return b.Cells.Within(v.Rivals(a.Digit, a.Cells))
	}
	return a.Cells == b.Cells && a.Cells.Len() == 1
}

func removeRivalsOfBoth(p *Position, d *Deduction, a, b position.Node) {
	v := p.View()
	if a.Cells == b.Cells && a.Cells.Len() == 1 {
		d.RemoveFromCell(p, a.Cells.First(), ^(board.Only(a.Digit) | board.Only(b.Digit)))
	}
	if a.Digit == b.Digit {
		d.Removes = position.AppendPlaces(d.Removes, a.Digit, v.Rivals(a.Digit, a.Cells.Or(b.Cells)))
		return
	}
	for _, ends := range [...][2]position.Node{{a, b}, {b, a}} {
		if one, other := ends[0], ends[1]; one.Cells.Len() == 1 {
			d.Removes = position.AppendPlaces(d.Removes, other.Digit, v.Rivals(other.Digit, other.Cells).And(one.Cells))
		}
	}
}

package technique

import (
	"math/bits"
	"slices"

	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/human/position"
	"github.com/sudoku/sudoku/internal/human/words"
)

const AlignedPair, AlignedTriple ID = 25, 35

func init() {
	define(AlignedPair, Technique{Name: "aligned-pair", Title: "aligned pair exclusion", Least: 6.2,
		Find: alignedPair, Word: wordAligned, IsSlow: true})
	define(AlignedTriple, Technique{Name: "aligned-triple", Title: "aligned triple exclusion", Least: 7.5,
		Find: alignedTriple, Word: wordAligned, IsSlow: true})
}

func wordAligned(s words.Step) string {
	return s.Say("Try every way to fill %s. Each way in which %s repeats a digit or leaves no candidate "+
		"for one of %s. So $outcome.", s.Pattern.ByCell(), s.Removes.Each(words.Candidate.Is, "or"), s.Support.ByCell())
}

// Aligned exclusion tries every way to fill two or three cells. A way fails if it
// repeats a digit between peers, or takes all the candidates of a witness: a cell
// that sees them all. A candidate that is in no surviving way is removed.

// alignment is the working memory of aligned exclusion.
type alignment struct {
	*Position
	open      []int    // the empty cells that see at least two witnesses
	small     []int    // the cells with few enough candidates to be witnesses
	words     int      // in a set of indexes into small
	seen      []uint64 // by cell: the set of witnesses that it sees
	shared    []uint64 // the set that the first two cells see
	witnesses []int
	taken     []board.Digits // the candidates of each witness

	smallPeers [][]int // by open cell, in the order of its peers
	within     []board.Digits
}

func alignedPair(p *Position, yield func(*Deduction) bool) {
	a := align(p, 2)
	a.eachPair(func(first, second int) bool {
		return offer(a.exclude(AlignedPair, a.shared, first, second), yield)
	})
}

// alignedTriple takes as third cell a possible witness that sees one of the others.
func alignedTriple(p *Position, yield func(*Deduction) bool) {
	a := align(p, 3)
	a.smallPeers = slices.Grow(a.smallPeers[:0], len(p.Peers))[:len(p.Peers)]
	for _, cell := range a.open {
		a.smallPeers[cell] = slices.DeleteFunc(append(a.smallPeers[cell][:0], p.Peers[cell]...), func(peer int) bool {
			return p.Candidates[peer] == 0 || p.Candidates[peer].Len() > 3
		})
	}
	a.eachPair(func(first, second int) bool {
		always, within := a.bans(first, second)
		if always == 0 && len(within) == 0 {
			return true
		}
		for _, anchor := range [...]int{first, second} {
			for _, third := range a.smallPeers[anchor] {
				digits := p.Candidates[third]
				isWithin := func(banned board.Digits) bool { return digits&^banned == 0 }
				if digits&always == 0 && !slices.ContainsFunc(within, isWithin) {
					continue
				}
				if third == first || third == second || anchor == second && p.Board.Sees(first, third) {
					continue
				}
				if !offer(a.exclude(AlignedTriple, a.seenBy(third), first, second, third), yield) {
					return false
				}
			}
		}
		return true
	})
}

// bans bounds what two cells can deny a third, as if it saw them and all their
// witnesses. To remove anything, it must hold a digit that is always banned, or
// lie within the bans that go with one candidate of the two.
func (a *alignment) bans(first, second int) (always board.Digits, within []board.Digits) {
	const every = ^board.Digits(0)
	xs, ys := a.Candidates[first], a.Candidates[second]
	a.taken, within = a.taken[:0], a.within[:0]
	for w, word := range a.shared {
		for ; word != 0; word &= word - 1 {
			if digits := a.Candidates[a.small[w*64+bits.TrailingZeros64(word)]]; (digits &^ (xs | ys)).Len() <= 1 {
				a.taken = append(a.taken, digits)
			}
		}
	}
	if len(a.taken) == 0 {
		return 0, nil
	}
	for range ys.Len() {
		within = append(within, every)
	}
	always, same := every, a.clash(first, second, every)
	for ; xs != 0; xs &= xs - 1 {
		x, withX := xs&-xs, every
		for i, rest := 0, ys; rest != 0; i, rest = i+1, rest&(rest-1) {
			y := rest & -rest
			if x&y&same != 0 {
				continue
			}
			banned := x | y
			for _, witness := range a.taken {
				left := witness &^ (x | y)
				if left == 0 {
					banned = every
				}
				if left&(left-1) != 0 {
					left = 0
				}
				banned |= left
			}
			withX, within[i] = withX&banned, within[i]&banned
		}
		always, within = always&withX, append(within, withX)
	}
	a.within = slices.DeleteFunc(within, board.Digits.IsSingle)
	return always, a.within
}

func align(p *Position, n int) *alignment {
	a := position.Scratch[alignment](p)
	a.Position, a.small, a.open = p, a.small[:0], a.open[:0]
	for cell, digits := range p.Candidates {
		if digits != 0 && digits.Len() <= n {
			a.small = append(a.small, cell)
		}
	}
	a.words = (len(a.small) + 63) / 64
	a.seen, a.shared = position.Resize(a.seen, len(p.Candidates)*a.words), position.Resize(a.shared, a.words)
	for i, cell := range a.small {
		for _, peer := range p.Peers[cell] {
			a.seen[peer*a.words+i/64] |= 1 << (i & 63)
		}
	}
	for cell, digits := range p.Candidates {
		if seen := a.seenBy(cell); digits != 0 && countCommon(seen, seen) >= 2 {
			a.open = append(a.open, cell)
		}
	}
	return a
}

func (a *alignment) seenBy(cell int) []uint64 { return a.seen[cell*a.words:][:a.words] }

func countCommon(x, y []uint64) (n int) {
	for i, word := range x {
		n += bits.OnesCount64(word & y[i])
	}
	return n
}

// eachPair visits the pairs of cells that share two witnesses, with shared set.
func (a *alignment) eachPair(visit func(first, second int) bool) {
	for i, second := range a.open {
		if i%32 == 31 && a.Halted() {
			return
		}
		theirs := a.seenBy(second)
		for _, first := range a.open[:i] {
			if countCommon(theirs, a.seenBy(first)) < 2 {
				continue
			}
			for w, word := range a.seenBy(first) {
				a.shared[w] = word & theirs[w]
			}
			if !visit(first, second) {
				return
			}
		}
	}
}

// exclude returns the deduction for some cells, or nil. Their witnesses are those
// that are shared and also in another set.
func (a *alignment) exclude(technique ID, also []uint64, cells ...int) *Deduction {
	if countCommon(a.shared, also) < 2 {
		return nil
	}
	var all board.Digits
	for _, cell := range cells {
		all |= a.Candidates[cell]
	}
	a.witnesses, a.taken = a.witnesses[:0], a.taken[:0]
	for w, word := range a.shared {
		for word &= also[w]; word != 0; word &= word - 1 {
			witness := a.small[w*64+bits.TrailingZeros64(word)]
			if digits := a.Candidates[witness]; digits&^all == 0 {
				a.witnesses, a.taken = append(a.witnesses, witness), append(a.taken, digits)
			}
		}
	}
	if len(a.taken) == 0 {
		return nil
	}
	alive, lost := a.survivors(cells), false
	for i, cell := range cells {
		lost = lost || alive[i] != a.Candidates[cell]
	}
	if !lost {
		return nil
	}
	d := begin(a.Position, technique, all)
	d.Cells = append(d.Cells, cells...)
	for i, cell := range cells {
		d.RemoveFromCell(a.Position, cell, ^alive[i])
	}
	for _, witness := range a.witnesses {
		d.Support = a.AppendCandidates(d.Support, witness, all)
	}
	return d
}

// survivors returns the digits that each of two or three cells takes in some way
// that does not fail.
func (a *alignment) survivors(cells []int) (alive [3]board.Digits) {
	if len(cells) == 2 {
		alive[0], alive[1] = a.pairSurvivors(cells[0], cells[1], 0, 0, 0)
		return alive
	}
	for digit := range a.Candidates[cells[2]].All() {
		used := board.Only(digit)
		barFirst, barSecond := a.clash(cells[2], cells[0], used), a.clash(cells[2], cells[1], used)
		first, second := a.pairSurvivors(cells[0], cells[1], used, barFirst, barSecond)
		if first != 0 {
			alive[0], alive[1], alive[2] = alive[0]|first, alive[1]|second, alive[2]|used
		}
	}
	return alive
}

// pairSurvivors is survivors for two cells, when a third has used a digit and so
// barred it from those that it sees.
func (a *alignment) pairSurvivors(first, second int, used, barFirst, barSecond board.Digits) (_, _ board.Digits) {
	var inFirst, inSecond board.Digits
	same := a.clash(first, second, ^board.Digits(0))
	for rest := a.Candidates[first] &^ barFirst; rest != 0; rest &= rest - 1 {
		digit := rest & -rest
		free := a.Candidates[second] &^ barSecond &^ (same & digit)
		for _, witness := range a.taken {
			if left := witness &^ (used | digit); left == 0 {
				free = 0
			} else if left&(left-1) == 0 {
				free &^= left
			}
		}
		if free != 0 {
			inFirst, inSecond = inFirst|digit, inSecond|free
		}
	}
	return inFirst, inSecond
}

// clash returns some digits if two cells are peers, and otherwise none.
func (a *alignment) clash(cell, other int, digits board.Digits) board.Digits {
	if a.Board.Sees(cell, other) {
		return digits
	}
	return 0
}

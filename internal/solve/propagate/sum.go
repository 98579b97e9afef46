package propagate

import (
	"math/bits"
	"slices"

	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/rule"
)

// sum prunes by an equation, whose cells are split into groups of peers.
type sum struct {
	groups []group
	total  int
}

// group is some peers with the same factor.
type group struct {
	area
	factor int
}

func sumWatcher(b *board.Board, equation rule.Sum) watcher {
	tables.once.Do(fillTables)
	pruner := &sum{total: equation.Total}
	cells := make([]cell, 0, len(equation.Terms))
	for _, terms := range groupsOfPeers(b, equation.Terms) {
		start := len(cells)
		for _, term := range terms {
			cells = append(cells, cell(term.Cell))
		}
		pruner.groups = append(pruner.groups, group{newArea(b, cells[start:]), terms[0].Factor})
	}
	return watcher{pruner, cells}
}

// groupsOfPeers splits terms into peers with the same factor, taking a large group each time.
func groupsOfPeers(b *board.Board, terms []rule.Term) (groups [][]rule.Term) {
	rest := slices.Clone(terms)
	var tried, best []rule.Term
	for len(rest) > 0 {
		best = best[:0]
		for first := 0; first < len(rest)-len(best); first++ {
			tried = append(tried[:0], rest[first])
			for _, term := range rest[first+1:] {
				isApart := func(other rule.Term) bool {
					return other.Factor != term.Factor || !b.Sees(other.Cell, term.Cell)
				}
				if len(tried) < b.Size() && !slices.ContainsFunc(tried, isApart) {
					tried = append(tried, term)
				}
			}
			if len(tried) > len(best) {
				tried, best = best, tried
			}
		}
		groups = append(groups, slices.Clone(best))
		rest = slices.DeleteFunc(rest, func(term rule.Term) bool { return slices.Contains(best, term) })
	}
	return groups
}

// tally is what is known about the open cells of a group.
type tally struct {
	*group
	open            [32]cell
	count           int
	offer           board.Digits // their candidates
	lowest, highest int          // the sums of their lowest and highest candidates
	least, most     int          // the range of their sum, as they must differ
	sums            sumSet       // if the tables cover the offer
}

// take fills in the tally, but for its range, and returns the sum of the other cells.
func (t *tally) take(s *state, g *group) (placed int) {
	var offer board.Digits
	count, lowest, highest := 0, 0, 0
	for _, c := range g.cells {
		digits := s.grid.at(c)
		isOpen := int(int32(ifSeveral(digits)))
		t.open[count&31] = c
		count -= isOpen
		offer |= digits & board.Digits(isOpen)
		low := digits.Lowest()
		lowest += low
		highest += digits.Highest()
		placed += low &^ isOpen
	}
	t.group, t.count, t.offer, t.lowest, t.highest = g, count, offer, lowest-placed, highest-placed
	return placed
}

// findRange returns false if the cells cannot all differ.
func (t *tally) findRange() bool {
	if t.offer < tableSets && t.count <= tableDigits {
		t.sums = tables.sums[t.count][t.offer] & sumsBetween(t.lowest, min(t.highest, tableSums))
		t.least, t.most = bits.TrailingZeros64(uint64(t.sums)), bits.Len64(uint64(t.sums))-1
		return t.sums != 0
	}
	if t.offer.Len() < t.count {
		return false
	}
	least, most := t.offer.SumRange(t.count)
	t.sums, t.least, t.most = 0, max(least, t.lowest), min(most, t.highest)
	return true
}

func (e *sum) prune(s *state) bool {
	if len(s.tallies) < len(e.groups) {
		s.tallies = make([]tally, len(e.groups))
	}
	lacking, open := e.total, 0
	for i := range e.groups {
		g, t := &e.groups[i], &s.tallies[open]
		lacking -= g.factor * t.take(s, g)
		if t.count > 0 {
			if !t.findRange() {
				return false
			}
			open++
		}
	}
	tallies := s.tallies[:open]
	switch {
	case open == 0:
		return lacking == 0
	case open == 1 && tallies[0].isPlain():
		sum := lacking * tallies[0].factor
		return s.keepSums(&tallies[0], 1<<uint(sum)&tallies[0].sums)
	case open == 2 && tallies[0].isPlain() && tallies[1].isPlain():
		return s.balance(&tallies[0], &tallies[1], lacking)
	}
	return s.bound(tallies, lacking)
}

// isPlain reports whether a tally's sums are known, and are added or taken away as they are.
func (t *tally) isPlain() bool { return t.sums != 0 && t.factor*t.factor == 1 }

// balance leaves two groups the sums that make up a total between them.
func (s *state) balance(a, b *tally, total int) bool {
	// With its factor taken out, a's sum is total*a.factor plus or minus b's.
	across := func(from, to *tally) sumSet {
		offset, sums := total*to.factor, from.sums
		if from.factor == to.factor {
			offset, sums = offset-63, sumSet(bits.Reverse64(uint64(sums)))
		}
		return to.sums & (sums<<uint(offset) | sums>>uint(-offset))
	}
	return s.keepSums(a, across(b, a)) && s.keepSums(b, across(a, b))
}

// bound keeps each group's sum within what the others leave room for.
func (s *state) bound(tallies []tally, total int) bool {
	over, under := total, -total // how far the total is over its least, and under its most
	for i := range tallies {
		t := &tallies[i]
		over -= min(t.factor*t.least, t.factor*t.most)
		under += max(t.factor*t.least, t.factor*t.most)
	}
	if over < 0 || under < 0 {
		return false
	}
	for i := range tallies {
		t := &tallies[i]
		rise, fall, scale := over, under, max(t.factor, -t.factor)
		if t.factor < 0 {
			rise, fall = under, over
		}
		if min(rise, fall) >= scale*(t.most-t.least) && t.least < t.most {
			continue
		}
		if scale > 1 {
			rise, fall = rise/scale, fall/scale
		}
		if !s.keepRange(t, max(t.least, t.most-fall), min(t.most, t.least+rise)) {
			return false
		}
	}
	return true
}

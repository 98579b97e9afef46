package position

import (
	"slices"

	"github.com/sudoku/sudoku/internal/board"
)

// AlmostLocked is n cells of a unit with n+1 candidates among them. If it loses
// one of those digits, it must hold all the rest.
type AlmostLocked struct {
	Cells  Cells
	Digits board.Digits
	Size   int
	parts  []Part // by rising digit
}

// Part is the places for one digit in a set, and the places that see them all.
type Part struct{ Cells, Rivals Cells }

// Part returns the part for one of the set's digits.
func (a *AlmostLocked) Part(digit int) *Part {
	return &a.parts[(a.Digits & (board.Only(digit) - 1)).Len()]
}

type almostLockedSets struct {
	all   []AlmostLocked
	parts []Part
}

// AlmostLockedSets returns each such set once, smallest first.
func (p *Position) AlmostLockedSets() []AlmostLocked {
	return Current(p, (*almostLockedSets).update).all
}

func (s *almostLockedSets) update(p *Position) {
	v := p.View()
	s.all, s.parts = s.all[:0], s.parts[:0]
	for unit, empty := range p.Empty {
		p.EachSubset(unit, empty, func(set Slots, digits board.Digits) {
			if digits.Len() != set.Len()+1 {
				return
			}
			cells := p.CellsIn(unit, set)
			isInEarlierUnit := func(s Seat) bool { return int(s.Unit) < unit && cells.Within(v.Units[s.Unit]) }
			if slices.ContainsFunc(p.Seats[cells.First()], isInEarlierUnit) {
				return
			}
			start := len(s.parts)
			for digit := range digits.All() {
				places := cells.And(v.Places[digit])
				s.parts = append(s.parts, Part{places, v.Rivals(digit, places)})
			}
			s.all = append(s.all, AlmostLocked{cells, digits, set.Len(), s.parts[start:]})
		})
	}
	slices.SortStableFunc(s.all, func(a, b AlmostLocked) int { return a.Size - b.Size })
}

// EachSubset visits each choice of cells from a pool in a unit, with their
// candidates. Boards beyond 9×9 have too many, so there it takes at most four.
func (p *Position) EachSubset(unit int, pool Slots, visit func(Slots, board.Digits)) {
	largest := p.Size
	if p.Size > 9 {
		largest = 4
	}
	var extend func(pool, set Slots, digits board.Digits)
	extend = func(pool, set Slots, digits board.Digits) {
		for slot := range pool.All() {
			wider, more := set|1<<slot, digits|p.Candidates[p.CellAt(unit, slot)]
			visit(wider, more)
			if wider.Len() < largest {
				extend(pool&(1<<slot-1), wider, more)
			}
		}
	}
	extend(pool, 0, 0)
}

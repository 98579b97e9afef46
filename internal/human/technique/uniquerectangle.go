package technique

import (
	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/human/position"
)

// uniqueRectangle finds types 1 to 6. Sudoku Explainer knows only the first four,
// and only with no candidate missing.
func uniqueRectangle(p *Position, yield func(*Deduction) bool) {
	for r := range rectangles(p) {
		if r.filled > 0 {
			continue
		}
		if !offer(r.judgeExtras(UniqueRectangle), yield) || !r.judgeRoof(yield) {
			return
		}
	}
}

// judgeRoof yields what follows from two corners with extras, and reports whether
// to go on.
func (r *rectangle) judgeRoof(yield func(*Deduction) bool) bool {
	switch {
	case len(r.roof) != 2:
		return true
	case !r.Board.Sees(r.roof[0], r.roof[1]):
		return r.judgeDiagonalRoof(yield)
	}
	for _, seat := range r.Seats[r.roof[0]] {
		unit := int(seat.Unit)
		both := seat.Slot | r.SlotIn(unit, r.roof[1])
		if both != seat.Slot && !(r.judgeLock(unit, both, yield) && r.judgeSets(unit, both, yield)) {
			return false
		}
	}
	return true
}

// judgeLock finds type 4: one of the roof takes an extra, and the other a digit of
// the pair that fits nowhere else in their unit.
func (r *rectangle) judgeLock(unit int, roof Slots, yield func(*Deduction) bool) bool {
	for digit := range r.pair.All() {
		if r.Places[unit][digit] == roof {
			d := r.begin(UniqueRectangle, 4)
			d.Bases = append(d.Bases, unit)
			d.RemoveFromUnit(r.Position, unit, roof, r.pair&^board.Only(digit))
			return offer(d, yield)
		}
	}
	return true
}

// judgeSets finds type 3, in which the roof acts as one cell of a naked set.
func (r *rectangle) judgeSets(unit int, roof Slots, yield func(*Deduction) bool) bool {
	visit := func(set Slots, digits board.Digits) bool {
		d := r.begin(UniqueRectangle, 3)
		completeNakedSet(d, r.Position, unit, roof, set, digits)
		return offer(d, yield)
	}
	for n := max(2, r.extras.Len()); n <= min(largestLoopSet, r.Empty[unit].Len()-2); n++ {
		if !setsWith(r.Position, unit, roof, r.extras, n, visit) {
			return false
		}
	}
	return true
}

// judgeDiagonalRoof finds type 6: two parallel sides hold a digit of the pair only
// at the corners, so that if one of the roof took it, both would.
func (r *rectangle) judgeDiagonalRoof(yield func(*Deduction) bool) bool {
	for digit := range r.pair.All() {
		for _, run := range [...]int{position.RowRun, position.ColumnRun} {
			one, isConfined := r.lineOf(r.roof[0], run, digit)
			other, isAlsoConfined := r.lineOf(r.roof[1], run, digit)
			if !isConfined || !isAlsoConfined {
				continue
			}
			d := r.begin(UniqueRectangle, 6)
			d.Bases = append(d.Bases, min(one, other), max(one, other))
			for _, cell := range r.roof {
				d.RemoveFromCell(r.Position, cell, board.Only(digit))
			}
			if !offer(d, yield) {
				return false
			}
		}
	}
	return true
}

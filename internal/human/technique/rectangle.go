package technique

import (
	"iter"

	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/human/position"
)

// rectangle is four cells that are no givens, and a pair of digits that they could
// end up holding crosswise. Those could be swapped for a second solution, so one
// of the cells holds something else. A digit of the pair may already be gone from
// a cell, as long as the puzzle itself allows it there.
type rectangle struct {
	*Position
	corners [4]int // in order, so that corner i^2 is opposite corner i
	pair    board.Digits
	extras  board.Digits
	roof    []int // the corners that have extras
	filled  int
	room    [4]int
}

// rectangleShapes lists the corners that meet each of their units twice, side by side.
type rectangleShapes [][4]int

func (s *rectangleShapes) fill(p *Position) {
	for first := range p.Digits {
		for right := 1; first%p.Size+right < p.Size; right++ {
			for below := first + p.Size; below < len(p.Digits); below += p.Size {
				if corners := [4]int{first, first + right, below + right, below}; isSwappable(p, corners) {
					*s = append(*s, corners)
				}
			}
		}
	}
}

func isSwappable(p *Position, corners [4]int) bool {
	for i, corner := range corners {
		for _, seat := range p.Seats[corner] {
			has := func(i int) bool { return p.SlotIn(int(seat.Unit), corners[i%4]) != 0 }
			if has(i+1) == has(i+3) || has(i+2) {
				return false
			}
		}
	}
	return true
}

// rectangles yields those with extras, and with at least one corner that has none.
func rectangles(p *Position) iter.Seq[*rectangle] {
	return func(yield func(*rectangle) bool) {
		r := position.Scratch[rectangle](p)
		r.Position = p
		for _, corners := range *position.Fixed(p, (*rectangleShapes).fill) {
			diagonal := options(r.Position, corners[0]) & options(r.Position, corners[2])
			if diagonal == 0 {
				continue
			}
			other := options(r.Position, corners[1]) & options(r.Position, corners[3])
			for a := range diagonal.All() {
				for b := range (other &^ board.Only(a)).All() {
					isRepeat := b < a && diagonal.Has(b) && other.Has(a)
					if !isRepeat && r.set(corners, board.Only(a)|board.Only(b)) && !yield(r) {
						return
					}
				}
			}
		}
	}
}

func (r *rectangle) set(corners [4]int, pair board.Digits) (isUseful bool) {
	r.corners, r.pair, r.extras, r.roof, r.filled = corners, pair, 0, r.room[:0], 0
	for _, cell := range corners {
		more := r.Candidates[cell] &^ pair
		switch {
		case pair&^r.Allowed[cell] != 0:
			return false
		case r.Digits[cell] != 0:
			r.filled++
		case more != 0:
			r.roof, r.extras = append(r.roof, cell), r.extras|more
		}
	}
	return 0 < len(r.roof) && len(r.roof) < len(corners)
}

func (r *rectangle) begin(id ID, kind int) *Deduction {
	d := begin(r.Position, id, r.pair)
	d.Type, d.Cells = kind, append(d.Cells, r.corners[:]...)
	for _, cell := range r.corners {
		d.Extras = r.AppendCandidates(d.Extras, cell, ^r.pair)
		d.Pattern = position.AppendDigits(d.Pattern, cell, options(r.Position, cell)&r.pair)
	}
	return d
}

// lineOf returns the row or the column of a corner, and whether a digit has no
// place in it outside the rectangle.
func (r *rectangle) lineOf(corner, run, digit int) (unit int, isConfined bool) {
	unit = r.Board.UnitsOf(corner)[run]
	places := r.Places[unit][digit]
	for _, cell := range r.corners {
		places &^= r.SlotIn(unit, cell)
	}
	return unit, places == 0
}

// judgeExtras returns what follows if one corner has extras (type 1), or if all
// are one digit (type 2, or 5 unless they are two side by side), or nil.
func (r *rectangle) judgeExtras(id ID) *Deduction {
	var d *Deduction
	switch {
	case len(r.roof) == 1:
		d = r.begin(id, 1)
		d.RemoveFromCell(r.Position, r.roof[0], r.pair)
	case r.extras.IsSingle():
		d = r.begin(id, 5)
		if len(r.roof) == 2 && r.Board.Sees(r.roof[0], r.roof[1]) {
			d.Type = 2
		}
		d.RemoveSeenBy(r.Position, r.roof, r.extras.Lowest())
	}
	return d
}

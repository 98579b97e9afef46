package canon

import (
	"cmp"
	"context"
	"fmt"
	"math/bits"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/base/halt"
	"github.com/sudoku/sudoku/internal/board"
)

const (
	// maxTies bounds memory: so many ties are followed to the last row before
	// more are gathered.
	maxTies = 2048

	stepsPerCheck = 1 << 14

	unknown = 0xff // in search.least, greater than any label
)

// maxSteps is more than it takes to visit every arrangement of a 9×9 grid. It is
// a variable so that tests can lower it.
var maxSteps = 1 << 24

// search builds the minlex form a row at a time. It keeps every arrangement
// that ties for the least rows so far, and tries each with every row that may
// come next.
type search struct {
	shape
	purpose purpose
	ctx     context.Context
	err     error
	steps   int

	views  [2][]uint8               // the digits as given, and transposed
	givens [2][board.MaxSize]uint32 // the columns that hold a digit, by view and row
	empty  [2]uint32                // the rows that hold none, by view

	least []uint8                      // the least form so far
	known int                          // how many of its cells are not unknown
	ties  [board.MaxSize][]arrangement // those that give it, by their last row

	automorphisms float64 // how many arrangements give all of it
}

// purpose is what a search is run for.
type purpose uint8

const (
	forMinlex        purpose = iota
	forClass                 // any form will do that just the isomorphs share
	forAutomorphisms         // the same, and the arrangements that give it are counted
)

// run leaves the form in s.least.
func (s *search) run(ctx context.Context, p *sudoku.Puzzle, purpose purpose) (err error) {
	if s.shape, err = shapeOf(p); err != nil {
		return err
	}
	if !p.Candidates.IsZero() {
		return unsupported("pencil marks are not supported: only givens have a minlex form")
	}
	s.ctx, s.err, s.steps, s.purpose = ctx, ctx.Err(), 0, purpose
	s.load(p.Givens)
	firstRows := s.firstRows()
	if purpose != forMinlex && s.isLatinSquare() {
		firstRows = s.markedRows()
	}
	start := unarranged(s.shape)
	for view, rows := range firstRows {
		start.view = uint8(view)
		s.tryRows(&start, rows, 0)
	}
	s.follow(0)
	s.ctx = nil
	return s.err
}

func (s *search) load(givens sudoku.Grid) {
	size, cells := s.size, s.size*s.size
	if len(s.least) != cells {
		s.least, s.views = make([]uint8, cells), [2][]uint8{make([]uint8, cells), make([]uint8, cells)}
	}
	if givens.IsZero() {
		clear(s.views[0])
	}
	givens.AppendDigits(s.views[0][:0])
	s.givens, s.empty = [2][board.MaxSize]uint32{}, [2]uint32{}
	transposed := s.views[1]
	for row := range size {
		var cols uint32
		for col, digit := range s.views[0][row*size:][:size] {
			transposed[col*size+row] = digit
			given := uint32(-int32(digit)) >> 31 // 1 or 0, with no branch to mispredict
			cols |= given << (col & 31)
			s.givens[1][col] |= given << (row & 31)
		}
		s.givens[0][row] = cols
	}
	s.known = cells
	s.forgetFrom(0)
}

// firstRows returns the rows of each view that can start with the most blanks.
// It also finds the empty ones.
func (s *search) firstRows() (rows [2]uint32) {
	most := 0
	for view := range s.viewCount() {
		for row, givens := range s.givens[view][:s.size] {
			blanks := s.leadingBlanks(givens)
			if blanks > most {
				most, rows = blanks, [2]uint32{}
			}
			if blanks == most {
				rows[view] |= 1 << row
			}
			if givens == 0 {
				s.empty[view] |= 1 << row
			}
		}
	}
	return rows
}

// leadingBlanks counts the cells of a row's empty stacks, and the blanks of the
// emptiest other stack.
func (s *search) leadingBlanks(givens uint32) int {
	whole, part := 0, 0
	for first := 0; first < s.size; first += s.stackCols {
		blanks := bits.OnesCount32(^givens >> first & (1<<s.stackCols - 1))
		if blanks == s.stackCols {
			whole += blanks
		} else {
			part = max(part, blanks)
		}
	}
	return whole + part
}

func (s *search) forgetFrom(cell int) {
	for i := cell; i < s.known; i++ {
		s.least[i] = unknown
	}
	s.known = cell
}

// follow completes the arrangements that tie down to a depth.
func (s *search) follow(depth int) {
	if depth+1 < s.size && len(s.ties[depth]) > 0 {
		for i := range s.ties[depth] {
			a := &s.ties[depth][i]
			s.tryRows(a, cmp.Or(a.restOfBand, a.otherBands), depth+1)
		}
		s.follow(depth + 1)
	}
	s.ties[depth] = s.ties[depth][:0]
}

// tryRows extends an arrangement by each of some rows.
func (s *search) tryRows(a *arrangement, rows uint32, depth int) {
	var next arrangement // inside the loop, it would escape to the heap
	for rows != 0 {
		row := bits.TrailingZeros32(rows)
		rows &= rows - 1
		band := uint32(1<<s.bandRows-1) << (uint8(row) / uint8(s.bandRows) * uint8(s.bandRows))
		if empty := s.empty[a.view]; empty>>row&1 != 0 {
			rows &^= band & empty // one empty row is as good as another
		}
		next = *a
		next.restOfBand = (a.restOfBand | a.otherBands&band) &^ (1 << row)
		next.otherBands &^= band
		s.writeRow(&next, s.views[a.view][row*s.size:][:s.size], depth, 0)
	}
}

// writeRow puts a row's digits in their least order, from a place onwards, and
// keeps the arrangement unless it loses to the least form so far.
func (s *search) writeRow(a *arrangement, digits []uint8, depth, place int) {
	if !s.step() {
		return
	}
	for place < len(digits) {
		if place == int(a.stacked) && place+s.stackCols < len(digits) { // the last stack leaves no choice
			s.chooseStack(a, digits, depth, place)
			return
		}
		end := a.groupEnd(place)
		if end == place+1 {
			if !s.offer(depth, place, a.label(digits, place)) {
				return
			}
			place++
			continue
		}
		if blanksEnd := a.blanksFirst(digits, place, end); blanksEnd > place {
			for ; place < blanksEnd; place++ {
				if !s.offer(depth, place, 0) {
					return
				}
			}
			continue
		}
		if !a.allNew(digits, place, end) {
			s.chooseColumn(a, digits, depth, place, end)
			return
		}
		for ; place < end; place++ {
			if !s.offer(depth, place, a.labelNew(digits, place)) {
				return
			}
		}
	}
	if s.purpose == forAutomorphisms && depth == s.size-1 {
		s.automorphisms += s.standsFor(a)
	}
	s.ties[depth] = append(s.ties[depth], *a)
	if len(s.ties[depth]) == maxTies {
		s.follow(depth)
	}
}

// chooseStack goes on with each of the remaining stacks that have most blanks.
func (s *search) chooseStack(a *arrangement, digits []uint8, depth, place int) {
	var emptiest uint32
	fewest := s.size
	for first := place; first < s.size; first += s.stackCols {
		givens := 0
		for _, col := range a.column[first : first+s.stackCols] {
			givens += int(min(digits[col], 1))
		}
		if givens < fewest {
			fewest, emptiest = givens, 0
		}
		if givens == fewest {
			emptiest |= 1 << first
		}
	}
	var next arrangement
	for ; emptiest != 0; emptiest &= emptiest - 1 {
		next = *a
		for i := range s.stackCols {
			next.swap(place+i, bits.TrailingZeros32(emptiest)+i)
		}
		next.stacked += uint8(s.stackCols)
		s.writeRow(&next, digits, depth, place)
	}
}

// chooseColumn goes on with each column of a group that can put the least label
// in the group's first place.
func (s *search) chooseColumn(a *arrangement, digits []uint8, depth, place, end int) {
	var best uint32
	least := s.least[depth*s.size+place]
	for from := place; from < end; from++ {
		label := a.labelIfFirst(digits, from, place)
		if label < least {
			least, best = label, 0
		}
		if label == least {
			best |= 1 << from
		}
	}
	var next arrangement
	for ; best != 0; best &= best - 1 {
		next = *a
		next.fix(bits.TrailingZeros32(best), place)
		s.writeRow(&next, digits, depth, place)
	}
}

// offer reports whether a label ties or beats the least form in a cell, given
// that all the cells before it tie.
func (s *search) offer(depth, place int, label uint8) bool {
	cell := depth*s.size + place
	if label >= s.least[cell] {
		return label == s.least[cell]
	}
	s.forgetFrom(cell + 1)
	s.least[cell] = label
	s.ties[depth], s.automorphisms = s.ties[depth][:0], 0
	return true
}

// step counts a step, and reports whether the search may go on.
func (s *search) step() bool {
	s.steps++
	if s.steps%stepsPerCheck == 0 {
		s.checkLimits()
	}
	return s.err == nil
}

func (s *search) checkLimits() {
	s.err = halt.Check(s.ctx)
	if s.err == nil && s.steps >= maxSteps {
		s.err = s.tooManyTies()
	}
}

func (s *search) tooManyTies() error {
	const text = "this %d×%[1]d grid is too regular or too empty for a minlex form: millions of its arrangements tie"
	return unsupported(fmt.Sprintf(text, s.size))
}

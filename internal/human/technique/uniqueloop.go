package technique

import (
	"cmp"

	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/human/position"
	"github.com/sudoku/sudoku/internal/human/words"
)

const UniqueRectangle, UniqueLoop ID = 19, 20

func init() {
	define(UniqueRectangle, Technique{Name: "unique-rectangle", Least: 4.5, Most: 5.1, General: uniqueRectangle,
		Find: uniqueLoop, Word: wordLoop, RestsOn: onLoop, AssumesUnique: true, IsSlow: true})
	define(UniqueLoop, Technique{Name: "unique-loop", Least: 4.6, Most: 5.6,
		Find: uniqueLoop, Word: wordLoop, RestsOn: onLoop, AssumesUnique: true, IsSlow: true})
}

const deadlyPattern = "If $cells held only $digits, those digits could be swapped for a second solution. "

func wordLoop(s words.Step) string { return s.Say(deadlyPattern) + wordEscape(s) }

// uniqueLoop finds cells that all hold two candidates, and that meet each of
// their units exactly twice. If those were their only candidates, the digits
// could be swapped for a second solution, so an extra candidate must be true.
// Four such cells are a unique rectangle. Unless the search is thorough, only the
// best is yielded.
func uniqueLoop(p *Position, yield func(*Deduction) bool) {
	s := position.Scratch[loopSearch](p)
	s.Position, s.yield, s.hasBest, s.gaveUp = p, yield, false, false
	s.visits = position.Resize(s.visits, len(p.Places))
	s.inLoop = position.Resize(s.inLoop, len(p.Digits))
	for cell, digits := range p.Candidates {
		if digits.Len() == 2 {
			s.pair = digits
			s.walk(cell, -1, 2, 0)
		}
	}
	if s.hasBest {
		yield(&s.best)
	}
}

type loopSearch struct {
	*Position
	pair     board.Digits
	loop     []int
	inLoop   []bool  // by cell
	visits   []uint8 // by unit: a bit each for the loop's even and odd places
	unpaired int     // units that the loop has met once
	walked   uint
	gaveUp   bool

	yield   func(*Deduction) bool
	best    Deduction
	hasBest bool
}

// walk adds a cell, reached through a unit, and tries each way on. Only spare
// more cells may have extra candidates, unless all the extras are one digit.
func (s *loopSearch) walk(cell int, through int32, spare int, extras board.Digits) {
	parity := uint8(1) << (len(s.loop) & 1)
	a, b := s.pair.Lowest()&31, (s.pair&(s.pair-1)).Lowest()&31
	for _, seat := range s.Seats[cell] {
		if places := &s.Places[seat.Unit]; s.visits[seat.Unit]&parity != 0 || places[a]&places[b] == seat.Slot {
			return
		}
	}
	s.walked++
	if s.gaveUp || s.walked%4096 == 0 && s.Halted() {
		s.gaveUp = true
		return
	}
	s.loop = append(s.loop, cell)
	s.toggle(cell, parity)
	for _, seat := range s.Seats[cell] {
		if seat.Unit == through {
			continue
		}
		for slot := range (s.Places[seat.Unit][a] & s.Places[seat.Unit][b]).All() {
			next := s.CellAt(int(seat.Unit), slot)
			if s.inLoop[next] {
				if next == s.loop[0] && s.unpaired == 0 && len(s.loop) >= 4 {
					s.judge()
				}
				continue
			}
			// As on the reference scale, extras of abandoned branches still count.
			more := s.Candidates[next] &^ s.pair
			extras |= more
			if more == 0 {
				s.walk(next, seat.Unit, spare, extras)
			} else if spare > 0 || extras.IsSingle() {
				s.walk(next, seat.Unit, spare-1, extras)
			}
		}
	}
	s.toggle(cell, parity)
	s.loop = s.loop[:len(s.loop)-1]
}

func (s *loopSearch) toggle(cell int, parity uint8) {
	s.inLoop[cell] = !s.inLoop[cell]
	for _, seat := range s.Seats[cell] {
		s.visits[seat.Unit] ^= parity
		if now := s.visits[seat.Unit]; now == 1 || now == 2 {
			s.unpaired++
		} else {
			s.unpaired--
		}
	}
}

// judge considers each deduction that a closed loop allows.
func (s *loopSearch) judge() {
	var room [8]int
	holders := room[:0]
	var extras board.Digits
	for _, cell := range s.loop {
		if more := s.Candidates[cell] &^ s.pair; more != 0 {
			holders, extras = append(holders, cell), extras|more
		}
	}
	switch {
	case len(holders) == 1:
		d := s.beginLoop(1)
		d.RemoveFromCell(s.Position, holders[0], s.pair)
		s.consider(d)
	case extras.IsSingle():
		d := s.beginLoop(2)
		d.RemoveSeenBy(s.Position, holders, extras.Lowest())
		s.consider(d)
	}
	if len(holders) == 2 {
		s.judgeSets(holders[0], holders[1], extras)
		s.judgeLock(holders[0], holders[1])
	}
}

const largestLoopSet = 7

// judgeSets finds type 3, in which two cells with extras act as one cell of a set.
func (s *loopSearch) judgeSets(one, other int, extras board.Digits) {
	for n := extras.Len(); 2 <= n && n <= largestLoopSet; n++ {
		for _, seat := range s.Seats[one] {
			unit := int(seat.Unit)
			both := seat.Slot | s.SlotIn(unit, other)
			if both == seat.Slot || s.Empty[unit].Len() < 2*n {
				continue
			}
			shared := extras & s.Candidates[one] & s.Candidates[other]
			setsWith(s.Position, unit, both, extras, n, func(set Slots, digits board.Digits) bool {
				if shared|s.DigitsOf(unit, set) == digits {
					d := s.beginLoop(3)
					completeNakedSet(d, s.Position, unit, both, set, digits)
					s.consider(d)
				}
				return true
			})
			if s.Empty[unit].Len() > 2*n {
				s.judgeHiddenSets(unit, both, extras, n)
			}
		}
	}
}

func (s *loopSearch) judgeHiddenSets(unit int, both Slots, extras board.Digits, n int) {
	var digits family
	for digit := range (board.UpTo(s.Size) &^ extras &^ s.pair).All() {
		digits.offer(digit-1, uint32(s.Places[unit][digit]), n)
	}
	places := s.PlacesOf(unit, s.pair) &^ (both & -both)
	digits.extend(digits.members, uint32(s.pair), uint32(places), n-2, n, func(chosen, union uint32) bool {
		d := s.beginLoop(3)
		d.Value += tenths(n - 2)
		leanOn(d, s.Position, unit, Slots(union)&^both, board.Digits(chosen))
		d.RemoveFromUnit(s.Position, unit, Slots(union)&^both, ^board.Digits(chosen))
		s.consider(d)
		return true
	})
}

// judgeLock finds type 4, in which one digit of the pair must be in one of the
// two cells with extras, so that neither can take the other digit.
func (s *loopSearch) judgeLock(one, other int) {
	for digit := range s.pair.All() {
		for _, seat := range s.Seats[one] {
			unit := int(seat.Unit)
			if there := s.SlotIn(unit, other); there != 0 && s.Places[unit][digit] == seat.Slot|there {
				d := s.beginLoop(4)
				d.Bases = append(d.Bases, unit)
				d.RemoveFromUnit(s.Position, unit, seat.Slot|there, s.pair&^board.Only(digit))
				s.consider(d)
				return
			}
		}
	}
}

func (s *loopSearch) beginLoop(kind int) *Deduction {
	d := begin(s.Position, UniqueLoop, s.pair)
	switch len(s.loop) {
	case 4:
		d = begin(s.Position, UniqueRectangle, s.pair)
	case 6:
	case 8:
		d.Value = 4.7
	default:
		d.Value = 5.0
	}
	d.Type, d.Cells = kind, append(d.Cells, s.loop...)
	for _, cell := range s.loop {
		d.Extras = s.AppendCandidates(d.Extras, cell, ^s.pair)
	}
	return d
}

// consider yields a deduction if the search is thorough, and otherwise keeps the best.
func (s *loopSearch) consider(d *Deduction) {
	if s.Thorough {
		s.gaveUp = s.gaveUp || !offer(d, s.yield)
		return
	}
	isBetter := !s.hasBest || cmp.Or(cmp.Compare(d.Value, s.best.Value), d.Type-s.best.Type) < 0
	if isBetter && len(d.Removes) > 0 {
		s.best.CopyFrom(d)
		s.hasBest = true
	}
}

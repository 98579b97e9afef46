package clues

import (
	"slices"

	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/rule"
)

const (
	shortestLine = 3

	// linePercent is about how much of the grid lines cover.
	linePercent = 42

	// mostTouching is how many cells of a new line may lie beside other lines.
	mostTouching = 2
)

// lineKind says which lines a kind can have.
type lineKind struct {
	*rule.Kind
	longest int

	// fits reports whether digits can be the start of a line of some length, given that
	// all but the last can.
	fits func(digits []int, length int) bool
}

// Thermos lays thermometers.
func (s *Sheet) Thermos() []Group {
	return s.lines(lineKind{rule.Thermo, 6, func(digits []int, _ int) bool {
		last := len(digits) - 1
		return digits[last] > digits[last-1]
	}})
}

// Arrows lays arrows.
func (s *Sheet) Arrows() []Group {
	return s.lines(lineKind{rule.Arrow, 4, func(digits []int, length int) bool {
		rest := digits[0]
		for _, digit := range digits[1:] {
			rest -= digit
		}
		return rest >= 0 && (rest == 0) == (len(digits) == length)
	}})
}

// Whispers lays German whispers.
func (s *Sheet) Whispers() []Group {
	return s.lines(lineKind{rule.Whisper, 7, func(digits []int, _ int) bool {
		pair := digits[len(digits)-2:]
		return 2*(slices.Max(pair)-slices.Min(pair)) >= s.Board.Size()
	}})
}

// Renbans lays renban lines.
func (s *Sheet) Renbans() []Group {
	return s.lines(lineKind{rule.Renban, 5, func(digits []int, length int) bool {
		last := len(digits) - 1
		return slices.Index(digits, digits[last]) == last && slices.Max(digits)-slices.Min(digits) < length
	}})
}

// lines lays the long lines first, while there is room for them.
func (s *Sheet) lines(kind lineKind) (groups []Group) {
	room := s.share(s.Board.Cells() * linePercent / 100)
	longest := min(kind.longest, s.Board.Size()-1)
	for length := longest; length >= shortestLine; length-- {
		// Each length leaves a part of the room for the shorter ones.
		kept := room * (length - shortestLine) / (length - shortestLine + 2)
		for _, start := range s.Random.Perm(s.Board.Cells()) {
			if room <= kept || s.covered[start] || s.grazed[start] {
				continue
			}
			search := lineSearch{Sheet: s, kind: kind, length: length}
			if search.extend(start, board.Offset{}, length/2) {
				groups = append(groups, Group{s.clue(kind.Kind, search.cells)})
				s.coverLine(search.cells)
				room -= length
			}
		}
	}
	return groups
}

// coverLine also keeps other lines from the cells whose corners it passes.
func (s *Sheet) coverLine(cells []int) {
	s.cover(cells)
	for i, cell := range cells[1:] {
		right := cell%s.Board.Size() - cells[i]%s.Board.Size()
		s.grazed[cells[i]+right], s.grazed[cell-right] = true, true
	}
}

// lineSearch looks for one line of a length, depth first.
type lineSearch struct {
	*Sheet
	kind   lineKind
	length int

	cells, digits []int
}

// extend adds a cell that was reached by a step, and then the rest of the line with at
// most so many turns. It tries the straightest ways first.
func (l *lineSearch) extend(cell int, came board.Offset, turns int) (found bool) {
	before := len(l.cells)
	l.cells, l.digits = append(l.cells, cell), append(l.digits, l.digit(cell))
	if before == 0 || l.kind.fits(l.digits, l.length) && l.isTidy() {
		if len(l.cells) == l.length {
			return true
		}
		for _, next := range l.stepsAfter(came, turns > 0) {
			turnsLeft := turns
			if before > 0 && next != came {
				turnsLeft--
			}
			if to, ok := l.follow(cell, next); ok && l.extend(to, next, turnsLeft) {
				return true
			}
		}
	}
	l.cells, l.digits = l.cells[:before], l.digits[:before]
	return false
}

func (l *lineSearch) stepsAfter(came board.Offset, mayTurn bool) []board.Offset {
	if !mayTurn {
		return []board.Offset{came}
	}
	sides := board.Sides
	corners := []board.Offset{{Down: -1, Right: 1}, {Down: 1, Right: 1}, {Down: 1, Right: -1}, {Down: -1, Right: -1}}
	steps := slices.Concat(shuffled(sides[:], l.Random), shuffled(corners, l.Random))
	if i := slices.Index(steps, came); i >= 0 {
		steps[0], steps[i] = steps[i], steps[0]
	}
	return steps
}

// follow returns where a step leads, unless that is onto a line or past its corner.
func (l *lineSearch) follow(cell int, by board.Offset) (to int, ok bool) {
	to, ok = l.Board.Step(cell, by.Down, by.Right)
	if !ok || l.covered[to] || l.grazed[to] || slices.Contains(l.cells, to) {
		return 0, false
	}
	grazesLine := l.covered[cell+by.Right] || l.covered[to-by.Right]
	return to, !grazesLine
}

// isTidy reports whether the line neither doubles back beside itself nor crowds others.
func (l *lineSearch) isTidy() bool {
	last := len(l.cells) - 1
	isEarlier := func(cell int) bool { return slices.Contains(l.cells[:last-1], cell) }
	touching := 0
	for _, cell := range l.cells {
		if slices.ContainsFunc(l.Board.Beside(cell), func(other int) bool { return l.covered[other] }) {
			touching++
		}
	}
	return touching <= mostTouching && !slices.ContainsFunc(l.Board.Beside(l.cells[last]), isEarlier)
}

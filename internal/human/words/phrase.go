package words

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/board"
)

// List joins words as in "a, b and c".
func List(words []string, conjunction string) string {
	if len(words) < 2 {
		return strings.Join(words, "")
	}
	last := len(words) - 1
	return strings.Join(words[:last], ", ") + " " + conjunction + " " + words[last]
}

// Sentences are built with a private-use rune for each digit, because files of
// large puzzles differ in their symbols. Spell puts the symbols in.
const digitRunes = '\uE000'

func Symbol(digit int) string { return string(digitRunes + rune(digit)) }

func Spell(sentence string, symbols board.Symbols) string {
	var text strings.Builder
	text.Grow(len(sentence))
	for _, r := range sentence {
		if digit := int(r - digitRunes); 1 <= digit && digit <= board.MaxSize {
			text.WriteString(symbols.Of(digit))
		} else {
			text.WriteRune(r)
		}
	}
	return text.String()
}

// Map returns what a function makes of each value, or nil if there are none.
func Map[From, To any](values []From, one func(From) To) []To {
	if len(values) == 0 {
		return nil
	}
	mapped := make([]To, len(values))
	for i, value := range values {
		mapped[i] = one(value)
	}
	return mapped
}

// Candidate is a digit in a cell.
type Candidate struct {
	Cell  sudoku.Cell
	Digit int
}

// String gives "7 in r5c2", and Is gives "r5c2 is 7".
func (c Candidate) String() string { return Symbol(c.Digit) + " in " + c.Cell.String() }
func (c Candidate) Is() string     { return c.Cell.String() + " is " + Symbol(c.Digit) }

// Candidates are listed cell by cell.
type Candidates []Candidate

func (cs Candidates) Where(keep func(Candidate) bool) Candidates {
	return slices.DeleteFunc(slices.Clone(cs), func(c Candidate) bool { return !keep(c) })
}

func (cs Candidates) In(cell sudoku.Cell) Candidates {
	return cs.Where(func(c Candidate) bool { return c.Cell == cell })
}

func (cs Candidates) Of(digit int) Candidates {
	return cs.Where(func(c Candidate) bool { return c.Digit == digit })
}

func (cs Candidates) cells() []sudoku.Cell {
	return slices.Compact(Map(cs, func(c Candidate) sudoku.Cell { return c.Cell }))
}

func (cs Candidates) digits() []int {
	digits := Map(cs, func(c Candidate) int { return c.Digit })
	slices.Sort(digits)
	return slices.Compact(digits)
}

func (cs Candidates) Each(word func(Candidate) string, conjunction string) string {
	return List(Map(cs, word), conjunction)
}

func (cs Candidates) CellList(conjunction string) string {
	return List(Map(cs.cells(), sudoku.Cell.String), conjunction)
}

func (cs Candidates) DigitList(conjunction string) string {
	return List(Map(cs.digits(), Symbol), conjunction)
}

// ByCell gives "r1c2 (3 or 5) and r1c4 (3, 5 or 8)".
func (cs Candidates) ByCell() string {
	return List(Map(cs.cells(), func(cell sudoku.Cell) string {
		return fmt.Sprintf("%v (%s)", cell, cs.In(cell).DigitList("or"))
	}), "and")
}

// AsSet gives "r1c2 and r1c4 (3, 5, 8)".
func (cs Candidates) AsSet() string {
	return fmt.Sprintf("%s (%s)", cs.CellList("and"), strings.Join(Map(cs.digits(), Symbol), ", "))
}

// Earlier says that a step needs the candidates to be gone.
func (cs Candidates) Earlier() string {
	return "That rests on the earlier removal of " + cs.fromCells() + "."
}

// fromCells gives "3 and 5 from r1c2; 8 from r1c4 and r1c6". Digits that
// leave the same cells are named together.
func (cs Candidates) fromCells() string {
	var places []string
	digits := map[string][]string{}
	for _, digit := range cs.digits() {
		cells := cs.Of(digit).CellList("and")
		if digits[cells] == nil {
			places = append(places, cells)
		}
		digits[cells] = append(digits[cells], Symbol(digit))
	}
	phrase := func(cells string) string { return List(digits[cells], "and") + " from " + cells }
	return strings.Join(Map(places, phrase), "; ")
}

// Unit is a set of cells that holds every digit once.
type Unit struct {
	Kind   string
	Number int
}

func (u Unit) String() string { return fmt.Sprintf("%s %d", u.Kind, u.Number) }

// unitList gives "box 4", or "rows 2 and 7" for units of one kind.
func unitList(units []Unit) string {
	if len(units) < 2 || slices.ContainsFunc(units, func(u Unit) bool { return u.Kind != units[0].Kind }) {
		return List(Map(units, Unit.String), "and")
	}
	return units[0].Kind + "s " + List(Map(units, func(u Unit) string { return strconv.Itoa(u.Number) }), "and")
}

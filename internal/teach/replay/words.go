package replay

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/codec/notation"
	"github.com/sudoku/sudoku/internal/codec/textgrid"
	"github.com/sudoku/sudoku/internal/rule"
	"github.com/sudoku/sudoku/internal/teach/textbook"
)

// Words says what the step does, and why.
func (s *Scene) Words() string {
	cell, digit, unit := s.Board.CellName(s.Cell), s.Alphabet.Symbol(s.Digit), s.Board.Units()[s.Unit]
	pattern, losers := strings.Join(s.names(s.Pattern), " "), strings.Join(s.names(s.Losers), " ")
	digits := Spell(s.Step.Digits, s.Alphabet)
	switch s.Kind {
	case textbook.Guess:
		return fmt.Sprintf("guess %s = %s", cell, digit)
	case textbook.Retreat:
		return fmt.Sprintf("retreat from %s = %s", cell, digit)
	case textbook.Solution:
		return "solved"
	case textbook.NakedSingle:
		return fmt.Sprintf("%s = %s, its only candidate", cell, digit)
	case textbook.HiddenSingle:
		return fmt.Sprintf("%s = %s, the only place for %[2]s in %v", cell, digit, unit)
	case textbook.NakedTwins:
		return fmt.Sprintf("twins %s use up %v in %v: remove from %s", pattern, digits, unit, losers)
	case textbook.Subset:
		return fmt.Sprintf("subset %s uses up %v in %v: remove from %s", pattern, digits, unit, losers)
	case textbook.Intersection:
		return fmt.Sprintf("%v has %v only in %v: remove from %s", unit, digits, s.Board.Units()[s.Other], losers)
	case textbook.ByClue:
		return fmt.Sprintf("%v rules out %v: remove from %s", rule.SpecOf(s.Board, *s.Clue), digits, losers)
	case textbook.BrokenClue:
		return fmt.Sprintf("contradiction: %v cannot be met", rule.SpecOf(s.Board, *s.Clue))
	case textbook.NoCandidate:
		return fmt.Sprintf("contradiction: %s has no candidate", cell)
	case textbook.NoPlace:
		return fmt.Sprintf("contradiction: %v has no place for %s", unit, digit)
	case textbook.TooFewDigits:
		return fmt.Sprintf("contradiction: %s have only %v between them", pattern, digits)
	}
	return fmt.Sprintf("start with %d open cells", len(s.OpenCells()))
}

func (s *Scene) names(cells []int) (names []string) {
	for _, cell := range cells {
		names = append(names, s.Board.CellName(cell))
	}
	return names
}

// Line returns the step's number and words, indented by the guesses under it.
func (s *Scene) Line() string {
	indent := s.Depth
	if s.Kind == textbook.Guess {
		indent-- // level with its retreat
	}
	return fmt.Sprintf("%6d  %*s%s", s.Number, indent, "", s.Words())
}

// Event is the JSON form of a step.
type Event struct {
	Step    int64         `json:"step"`
	Kind    textbook.Kind `json:"kind"`
	Depth   int           `json:"depth"`
	Cell    string        `json:"cell,omitempty"`
	Digit   int           `json:"digit,omitempty"`
	Unit    string        `json:"unit,omitempty"`
	Pattern []string      `json:"pattern,omitempty"`
	Digits  []int         `json:"digits,omitempty"`
	Losers  []string      `json:"removed_from,omitempty"`
	Text    string        `json:"text"`
}

// Event returns the step as data.
func (s *Scene) Event() Event {
	e := Event{
		Step: s.Number, Kind: s.Kind, Depth: s.Depth, Digit: s.Digit, Text: s.Words(),
		Pattern: s.names(s.Pattern), Digits: slices.Collect(s.Step.Digits.All()), Losers: s.names(s.Losers),
	}
	if s.HasCell() {
		e.Cell = s.Board.CellName(s.Cell)
	}
	if s.HasUnit() {
		e.Unit = s.Board.Units()[s.Unit].String()
	}
	return e
}

// PencilMarks draws a position with every cell's candidates, in aligned columns,
// in a form that package format reads back.
func PencilMarks(p *textbook.Position, alphabet notation.Alphabet) string {
	width := WidestMarks(p, alphabet)
	return textgrid.Draw(p.Board, width, func(cell int) string {
		return fmt.Sprintf("%-*s", width, Spell(p.Candidates[cell], alphabet))
	})
}

func WidestMarks(p *textbook.Position, alphabet notation.Alphabet) int {
	width := len(alphabet.Symbol(p.Board.Size()))
	for _, candidates := range p.Candidates {
		width = max(width, len(Spell(candidates, alphabet)))
	}
	return width
}

// Spell runs symbols together, but parts numbers with commas.
func Spell(digits board.Digits, alphabet notation.Alphabet) string {
	var symbols []string
	for digit := range digits.All() {
		symbols = append(symbols, alphabet.Symbol(digit))
	}
	if len(alphabet.Symbol(board.MaxSize)) > 1 {
		return strings.Join(symbols, ",")
	}
	return strings.Join(symbols, "")
}

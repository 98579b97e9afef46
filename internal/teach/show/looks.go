package show

import (
	"fmt"
	"slices"

	"github.com/sudoku/sudoku/internal/base/terminal"
	"github.com/sudoku/sudoku/internal/teach/replay"
	"github.com/sudoku/sudoku/internal/teach/textbook"
)

// origin is how a cell came by its digit.
type origin int

const (
	open origin = iota
	given
	guessed
	deduced
)

func originOf(s *replay.Scene, cell int) origin {
	switch {
	case s.Position.Digits[cell] == 0:
		return open
	case s.Givens[cell] != 0:
		return given
	case s.IsGuessed(cell):
		return guessed
	}
	return deduced
}

// part is what a cell has to do with the step.
type part int

const (
	bystander part = iota
	reason
	changed
	failed
)

func partOf(s *replay.Scene, cell int) part {
	inUnit := s.HasUnit() && slices.Contains(s.Board.Units()[s.Unit].Cells, cell)
	subject := s.HasCell() && cell == s.Cell || slices.Contains(s.Losers, cell)
	inPattern := slices.Contains(s.Pattern, cell)
	switch {
	case s.Kind == textbook.Retreat || s.Kind.IsContradiction():
		if subject || inPattern || s.Kind == textbook.NoPlace && inUnit {
			return failed
		}
	case subject:
		return changed
	case inPattern || s.Kind == textbook.HiddenSingle && inUnit:
		return reason
	}
	return bystander
}

// counters says how far the search has come.
func counters(s *replay.Scene) string {
	steps, guesses := terminal.Thousands(s.Number), terminal.Thousands(int64(s.Guesses))
	return fmt.Sprintf("step %s   guesses %s   depth %d", steps, guesses, s.Depth)
}

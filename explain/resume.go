package explain

import (
	"fmt"
	"slices"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/human/ladder"
	"github.com/sudoku/sudoku/internal/human/words"
)

// MistakeError means that a player's position cannot lead to the solution.
type MistakeError struct {
	_ struct{}

	Hint Hint // of the kind WrongEntry or WrongMarks
}

func (e *MistakeError) Error() string { return e.Hint.Text }

// resume moves on to a player's position. The error may be a [*MistakeError].
func resume(s *ladder.Solver, entries sudoku.Grid, marks sudoku.Candidates) error {
	switch {
	case !entries.IsZero() && entries.Size() != s.Size:
		return fmt.Errorf("the puzzle is %d×%[1]d and the entries are %d×%[2]d", s.Size, entries.Size())
	case !marks.IsZero() && marks.Size() != s.Size:
		return fmt.Errorf("the puzzle is %d×%[1]d and the pencil marks are %d×%[2]d", s.Size, marks.Size())
	}
	if err := s.Prove(); err != nil {
		return err
	}
	s.Detailed = true
	return takeOver(s, entries.Digits(), board.SetsOf(marks))
}

func takeOver(s *ladder.Solver, entries []uint8, marks []board.Digits) error {
	solution := s.Solution.Digits()
	var wrong []int
	for cell, digit := range entries {
		switch {
		case digit != 0 && digit != solution[cell]:
			wrong = append(wrong, cell)
		case digit != 0 && s.Digits[cell] == 0:
			s.Place(cell, int(digit))
		}
	}
	if wrong != nil {
		return mistakeAt(s, WrongEntry, wrong, "The entry in %s is wrong.", "The entries in %s are wrong.")
	}
	for cell, marked := range marks {
		if marked == 0 || s.Digits[cell] != 0 {
			continue
		}
		if !marked.Has(int(solution[cell])) {
			wrong = append(wrong, cell)
		}
		for digit := range (s.Candidates[cell] &^ marked).All() {
			s.Remove(cell, digit)
		}
	}
	if wrong != nil {
		return mistakeAt(s, WrongMarks, wrong,
			"A candidate was wrongly removed from %s.", "Candidates were wrongly removed from %s.")
	}
	if len(entries) == 0 && len(marks) > 0 && !slices.Contains(marks, 0) {
		s.FillSettled()
	}
	return nil
}

func mistakeAt(s *ladder.Solver, kind HintKind, wrong []int, one, several string) error {
	cells, format := words.Map(wrong, describer{Position: s.Position}.cell), one
	if len(cells) > 1 {
		format = several
	}
	names := words.List(words.Map(cells, sudoku.Cell.String), "and")
	return &MistakeError{Hint: Hint{Kind: kind, Cells: cells, Text: fmt.Sprintf(format, names)}}
}

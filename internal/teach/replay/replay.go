// Package replay tells a search of package textbook step by step, in words and as JSON.
package replay

import (
	"context"
	"slices"

	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/codec/notation"
	"github.com/sudoku/sudoku/internal/teach/textbook"
)

// Scene is a step and the position after it.
type Scene struct {
	textbook.Step
	*textbook.Position
	Number int64 // from 1; scene 0 is the puzzle itself, and has no step

	Alphabet notation.Alphabet
	Givens   []uint8
	HasMarks bool // the method keeps candidates up to date

	guessed []int // the cells of the guesses that stand
}

// Run solves a problem and passes each scene to show, which may return false to
// end the search. A scene is valid only during the call.
func Run(ctx context.Context, problem board.Problem, options textbook.Options, alphabet notation.Alphabet,
	show func(*Scene) bool) (textbook.Result, error) {
	start, _ := textbook.Start(problem) // a clash is the first step
	hasMarks := options.Method != textbook.Backtrack
	scene := Scene{Position: start, Alphabet: alphabet, Givens: start.Digits, HasMarks: hasMarks}
	goOn := show(&scene)
	options.Watch = func(step textbook.Step, p *textbook.Position) bool {
		scene.Step, scene.Position = step, p
		scene.Number++
		switch step.Kind {
		case textbook.Guess:
			scene.guessed = append(scene.guessed, step.Cell)
		case textbook.Retreat:
			scene.guessed = scene.guessed[:step.Depth]
		}
		return goOn && show(&scene)
	}
	return textbook.Solve(ctx, problem, options)
}

// Clone returns a scene that stays valid after the call that showed it.
func (s *Scene) Clone() *Scene {
	kept := *s
	kept.Position, kept.guessed = s.Position.Clone(), slices.Clone(s.guessed)
	return &kept
}

// IsGuessed reports whether a cell holds a guess that stands.
func (s *Scene) IsGuessed(cell int) bool { return slices.Contains(s.guessed, cell) }

// Marks returns the candidates to show in a cell: none if it is filled, or if the
// method keeps none.
func (s *Scene) Marks(cell int) board.Digits {
	if !s.HasMarks || s.Position.Digits[cell] != 0 {
		return 0
	}
	return s.Candidates[cell]
}

func (s *Scene) HasCell() bool {
	switch s.Kind {
	case textbook.Guess, textbook.Retreat, textbook.NakedSingle, textbook.HiddenSingle, textbook.NoCandidate:
		return true
	}
	return false
}

func (s *Scene) HasUnit() bool {
	isPatternInUnit := s.Pattern != nil && s.Clue == nil
	return isPatternInUnit || s.Kind == textbook.HiddenSingle || s.Kind == textbook.NoPlace
}

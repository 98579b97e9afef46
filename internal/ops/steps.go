package ops

import (
	"context"
	"errors"
	"strings"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/explain"
)

// Steps asks for every step that a player's position allows.
type Steps struct {
	Progress
	Technique string `json:"technique" doc:"Use only these techniques, with commas between."`

	techniques []explain.Technique
}

// StepsAnswer never has the solution.
type StepsAnswer struct {
	Verdict
	Steps   []explain.Step `json:"steps"`
	Mistake *explain.Hint  `json:"mistake,omitzero" doc:"A wrong entry or mark, which leaves no steps."`
}

func (q *Steps) Validate() error {
	for name := range strings.FieldsFuncSeq(q.Technique, func(r rune) bool { return r == ',' }) {
		t, err := explain.ParseTechnique(name)
		if err != nil {
			return Misusef("%s: %s", Option("technique"), err)
		}
		q.techniques = append(q.techniques, t)
	}
	return nil
}

func (q *Steps) Ask(ctx context.Context, rec *Record) (StepsAnswer, error) {
	if err := q.AddTo(rec); err != nil {
		return StepsAnswer{}, err
	}
	steps, err := explain.Steps(ctx, rec.Puzzle, explain.StepsOptions{
		Entries: rec.Entries, Marks: rec.Marks, Symbols: rec.Symbols(), Techniques: q.techniques,
	})
	if mistake, is := errors.AsType[*explain.MistakeError](err); is {
		return StepsAnswer{unique(sudoku.Grid{}), []explain.Step{}, &mistake.Hint}, nil
	}
	return StepsAnswer{unique(sudoku.Grid{}), steps, nil}, err
}

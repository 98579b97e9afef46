package ops

import (
	"cmp"
	"context"

	"github.com/sudoku/sudoku/explain"
)

// Explain asks for a puzzle's solution step by step.
type Explain struct {
	Ceiling
	PathChoice
}

// PathChoice is the option that says whose steps are taken.
type PathChoice struct {
	Path string `json:"path" enum:"explainer,player" doc:"Sudoku Explainer's steps, or those that players learn."`
}

// Paths returns the choices for Path, the default first.
func Paths() []string { return []string{string(explain.ExplainerPath), string(explain.PlayerPath)} }

func (c *PathChoice) Validate() error {
	return CheckChoice("path", cmp.Or(c.Path, Paths()[0]), Paths()...)
}

func (q *Explain) Validate() error { return cmp.Or(q.Ceiling.Validate(), q.PathChoice.Validate()) }

type ExplainAnswer struct {
	Verdict
	Rating explain.Rating `json:"rating"`
	Steps  []explain.Step `json:"steps"`
}

func (q *Explain) Ask(ctx context.Context, rec *Record) (ExplainAnswer, error) {
	e, err := explain.Explain(ctx, rec.Puzzle, explain.Options{
		MaxRating: q.Max, Symbols: rec.Symbols(), Path: explain.Path(q.Path),
	})
	return ExplainAnswer{unique(e.Solution), e.Rating, e.Steps}, err
}

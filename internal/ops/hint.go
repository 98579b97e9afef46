package ops

import (
	"cmp"
	"context"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/explain"
)

// Hint asks for the next step from a player's position.
type Hint struct {
	Progress
	Detail string `json:"detail" enum:"nudge,technique,full"`
	PathChoice
	UntilPlaced bool `json:"until_placed" doc:"Go on to the next step that places a digit."`
}

// HintAnswer never has the solution.
type HintAnswer struct {
	Verdict
	explain.Hint
}

// HintDetails returns the choices for Detail.
func HintDetails() []string {
	return []string{string(explain.DetailNudge), string(explain.DetailTechnique), string(explain.DetailFull)}
}

func (q *Hint) Validate() error {
	detail := cmp.Or(q.Detail, string(explain.DetailFull))
	return cmp.Or(CheckChoice("detail", detail, HintDetails()...), q.PathChoice.Validate())
}

func (q *Hint) Ask(ctx context.Context, rec *Record) (HintAnswer, error) {
	if err := q.AddTo(rec); err != nil {
		return HintAnswer{}, err
	}
	h, err := explain.NextHint(ctx, rec.Puzzle, explain.HintOptions{
		Entries: rec.Entries, Marks: rec.Marks, Detail: explain.Detail(q.Detail), Symbols: rec.Symbols(),
		Path: explain.Path(q.Path), UntilPlaced: q.UntilPlaced,
	})
	return HintAnswer{unique(sudoku.Grid{}), h}, err
}

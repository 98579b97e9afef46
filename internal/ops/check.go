package ops

import (
	"context"
	"errors"
	"strings"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/check"
)

// Check asks what is wrong with a puzzle, its solution or a player's progress.
type Check struct {
	Progress
	Solution string `json:"solution" schema:"Grid"`
	Minimal  bool   `json:"minimal" doc:"Also require that every given and clue is needed."`
	Limit    uint64 `json:"limit" min:"2" doc:"Count at most this many solutions."`
}

type CheckAnswer struct {
	Verdict
	Fault  string        `json:"fault,omitzero"`
	Cells  []sudoku.Cell `json:"cells,omitzero" doc:"Where the fault is."`
	Count  uint64        `json:"count"`
	Exact  bool          `json:"exact" doc:"False if count is only a lower bound."`
	Repair []check.Given `json:"repair,omitzero" doc:"Givens that together leave one solution."`

	// A table has these only in the words of Fault.
	Clues     []sudoku.Constraint `json:"clues,omitzero" csv:"-" doc:"Those that are at fault or not needed."`
	Amendment *check.Amendment    `json:"amendment,omitzero" csv:"-" doc:"A changed clue that leaves one solution."`
	Partial   bool                `json:"partial,omitzero" csv:"-" doc:"The search for the fault was cut short."`
}

func (q *Check) Validate() error {
	if q.Limit < 2 {
		return Misusef("%s must be at least 2", Option("limit"))
	}
	return nil
}

func (q *Check) Ask(ctx context.Context, rec *Record) (CheckAnswer, error) {
	if err := q.AddTo(rec); err != nil {
		return CheckAnswer{}, err
	}
	if q.Solution != "" {
		rec.Solution, rec.SolutionErr = sudoku.ParseGrid(q.Solution)
		if rec.SolutionErr == nil && rec.Solution.Size() != rec.Puzzle.Size() {
			return CheckAnswer{}, errors.New("the puzzle and the solution differ in size")
		}
	}
	return q.AskSolved(ctx, rec, sudoku.Result{})
}

// AskSolved is Ask for a record whose puzzle may have been solved already.
func (q *Check) AskSolved(ctx context.Context, rec *Record, result sudoku.Result) (CheckAnswer, error) {
	r, err := check.Solved(ctx, rec.Puzzle, result, check.Options{
		Solution: rec.Solution, SolutionErr: rec.SolutionErr, Entries: rec.Entries, Marks: rec.Marks,
		Symbols: rec.Symbols(), Minimal: q.Minimal, Limit: q.Limit,
	})
	if r.Verdict == check.Multiple && rec.Table != nil && looksRounded(rec) {
		r.Fault += "; all is blank after 15 digits, as when a spreadsheet has rounded a number"
	}
	v := Verdict{Status: string(r.Verdict), Solution: r.Solution}
	if r.Verdict != check.OK {
		v.Message = v.Status + ": " + r.Fault
	}
	return CheckAnswer{v, r.Fault, r.Cells, r.Count, r.Exact, r.Repair, r.Clues, r.Amendment, r.Partial}, err
}

func looksRounded(rec *Record) bool {
	digits := strings.Trim(rec.Puzzle.Givens.String(), ".")
	return rec.Puzzle.Size() == 9 && digits != "" && len(digits) <= 15 && strings.Contains(rec.Text, "0000000000")
}

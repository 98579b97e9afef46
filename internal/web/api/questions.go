package api

import (
	"strings"

	"github.com/sudoku/sudoku/check"
	"github.com/sudoku/sudoku/explain"
	"github.com/sudoku/sudoku/internal/ops"
)

// The routes that put a request of package ops to a puzzle, and answer as the command does.
func init() {
	example := "{" + examplePuzzle + "}"

	registerQuestion[ops.Verdict](Route{
		Name: "solve", Summary: "Solve a puzzle and prove its solution unique", Example: example, HasList: true,
	}, struct {
		batch
		ops.Solve
	}{})

	registerQuestion[ops.CountAnswer](Route{
		Name: "count", Summary: "Count a puzzle's solutions", Example: `{"puzzle": "................"}`,
	}, countRequest{Count: ops.Count{Limit: ops.DefaultLimit}})

	registerQuestion[ops.CheckAnswer](Route{
		Name: "check", Summary: "Verify a puzzle, its solution and a player's progress", Example: example,
		Statuses: strings.Fields("ok none multiple wrong-solution wrong-entry wrong-marks not-minimal unknown"),
	}, struct {
		source
		ops.Check
	}{Check: ops.Check{Limit: check.DefaultLimit}})

	registerQuestion[ops.CandidatesAnswer](Route{
		Name: "candidates", Summary: "Give the pencil marks after singles, or the digits of all solutions",
		Example:  `{"puzzle": "1.....2.........", "true": true}`,
		Statuses: strings.Fields("open unique multiple none unknown"),
	}, struct {
		source
		ops.Candidates
	}{})

	registerQuestion[ops.RateAnswer](Route{
		Name: "rate", Summary: "Rate a puzzle on the Sudoku Explainer scale", Example: example, HasList: true,
	}, struct {
		batch
		ops.Rate
	}{})

	registerQuestion[ops.GradeAnswer](Route{
		Name: "grade", Summary: "Estimate how many minutes a puzzle takes", Example: example, HasList: true,
	}, struct {
		batch
		ops.Grade
	}{})

	registerQuestion[ops.ExplainAnswer](Route{
		Name: "explain", Summary: "Solve a puzzle step by step", Example: example,
	}, struct {
		source
		ops.Explain
	}{})

	registerQuestion[ops.HintAnswer](Route{
		Name: "hint", Summary: "Give the next step from a player's position",
		Example: "{" + examplePuzzle + `, "detail": "technique"}`,
	}, struct {
		source
		ops.Hint
	}{Hint: ops.Hint{Detail: string(explain.DetailFull)}})

	registerQuestion[ops.StepsAnswer](Route{
		Name: "steps", Summary: "List every step that a position allows",
		Example: "{" + examplePuzzle + `, "technique": "hidden-single"}`,
	}, struct {
		source
		ops.Steps
	}{})

	registerQuestion[ops.AnalyseAnswer](Route{
		Name: "analyse", Summary: "Measure a puzzle's minimality, symmetry, backdoor and depth",
		Example: example, HasList: true,
	}, analyseRequest{})
}

type countRequest struct {
	source
	ops.Count
}

func (r *countRequest) isSmall() bool {
	return r.source.isSmall() && 0 < r.Limit && r.Limit <= ops.DefaultLimit
}

type analyseRequest struct {
	batch
	ops.Analyse
}

// isSmall is false since the deepest 9×9 puzzles take a second.
func (*analyseRequest) isSmall() bool { return false }

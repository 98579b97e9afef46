// Package check finds what is wrong with a puzzle, its solution or a player's
// progress, and where, and offers a repair.
package check

import (
	"context"
	"strings"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/board"
)

// Verdict is a word for what is wrong. Where several things are, it is the first
// of those below.
type Verdict string

// The verdicts.
const (
	OK            Verdict = "ok"
	NoSolution    Verdict = "none"
	Multiple      Verdict = "multiple"
	WrongSolution Verdict = "wrong-solution" // the solution in Options is not the puzzle's
	WrongEntry    Verdict = "wrong-entry"    // the puzzle is sound, and a player's digit is not
	WrongMarks    Verdict = "wrong-marks"    // a player's pencil marks lack the right digit
	NotMinimal    Verdict = "not-minimal"    // only with Options.Minimal
)

// DefaultLimit is where solutions are no longer counted, unless Options say.
const DefaultLimit = 1000

// Options say what is checked besides the puzzle.
type Options struct {
	_ struct{}

	Solution sudoku.Grid       // what is claimed to be the solution
	Entries  sudoku.Grid       // digits that a player has added to the givens
	Marks    sudoku.Candidates // a player's pencil marks

	// SolutionErr is why a solution that came with the puzzle could not be read. That
	// makes it a wrong one.
	SolutionErr error

	// Symbols, if set, are how faults word each digit from 1. The default is 1-9 and A-P.
	Symbols []string

	Minimal bool   // every given and every clue must be needed
	Limit   uint64 // on counting solutions; below 2, DefaultLimit
}

// Report is what was found.
type Report struct {
	_ struct{}

	Verdict  Verdict     `json:"status"`
	Solution sudoku.Grid `json:"solution,omitzero"` // if there is just one
	Fault    string      `json:"fault,omitempty"`   // in words

	// Cells are where the fault is: the givens in conflict, the cells in which
	// solutions differ, the wrong digits, or the givens that are not needed.
	Cells []sudoku.Cell `json:"cells,omitempty"`

	// Count is the number of solutions, or unless Exact a lower bound.
	Count uint64 `json:"count"`
	Exact bool   `json:"exact"`

	// Repair is givens, to add or to change, that together leave one solution.
	Repair []Given `json:"repair,omitempty"`

	// Clues are those that are broken, in conflict, or not needed.
	Clues []sudoku.Constraint `json:"clues,omitempty"`

	// Amendment, which comes only in place of a Repair, also leaves one solution.
	Amendment *Amendment `json:"amendment,omitempty"`

	// Partial means that the search for the fault's place was cut short, by its bound on
	// work or by the context. The verdict stands, and all that is said is true. But more
	// cells may differ, a conflict may have spare parts, and a repair may have been missed.
	Partial bool `json:"partial,omitempty"`
}

// Amendment is a clue whose number may have been mistyped, and the clue as it should be.
type Amendment struct {
	Old sudoku.Constraint `json:"old"`
	New sudoku.Constraint `json:"new"`
}

// Given is a digit in a cell.
type Given struct {
	Cell  sudoku.Cell `json:"cell"`
	Digit int         `json:"digit"`
}

// subject is a puzzle that is being checked.
type subject struct {
	Options
	puzzle    sudoku.Puzzle
	problem   board.Problem
	isPartial bool
}

// note remembers if a search was cut short.
func (s *subject) note(err error) { s.isPartial = s.isPartial || err != nil }

// isUnique reports whether a problem is known to have one solution.
func (s *subject) isUnique(work *budget, p board.Problem) bool {
	count, err := work.count(p, 2, nil)
	s.note(err)
	return err == nil && count == 1
}

// Puzzle checks a puzzle, and then any solution, entries and marks. The error is that of
// its rules, of parts that differ in size, or of the context.
func Puzzle(ctx context.Context, p sudoku.Puzzle, opts Options) (Report, error) {
	result, err := sudoku.Solve(ctx, p)
	if err != nil {
		return Report{}, err
	}
	return Solved(ctx, p, result, opts)
}

// Solved is Puzzle for a caller that has what [sudoku.Solve] or [sudoku.SolveAll] found.
func Solved(ctx context.Context, p sudoku.Puzzle, result sudoku.Result, opts Options) (Report, error) {
	report := Report{Verdict: OK, Solution: result.Solution, Count: 1, Exact: true}
	isUnique := result.Status == sudoku.Unique
	solutionAgrees := opts.SolutionErr == nil && (opts.Solution.IsZero() || opts.Solution == result.Solution)
	isUnplayed := opts.Entries.IsZero() && opts.Marks.IsZero()
	if isUnique && solutionAgrees && isUnplayed && !opts.Minimal {
		return report, nil
	}
	if result.Status == sudoku.Unknown || result.Status == sudoku.Solvable {
		return Puzzle(ctx, p, opts)
	}
	problem, err := board.ProblemOf(p)
	if err != nil {
		return Report{}, err
	}
	if err := board.CheckParts(p.Size(), opts.Solution, opts.Entries, opts.Marks); err != nil {
		return Report{}, err
	}
	s := subject{Options: opts, puzzle: p, problem: problem}
	switch {
	case isUnique:
		return s.checkParts(ctx, report)
	case result.Status == sudoku.NoSolution:
		report = s.explainNone(ctx)
	case opts.Limit < 2:
		report = s.explainMultiple(ctx, DefaultLimit)
	default:
		report = s.explainMultiple(ctx, opts.Limit)
	}
	if s.isPartial {
		report.Partial = true
		report.Fault += "; this is partial: the search was cut short"
	}
	return report, nil
}

func (s *subject) cell(index int) sudoku.Cell {
	size := s.problem.Board.Size()
	return sudoku.Cell{Row: index / size, Col: index % size}
}

func (s *subject) cells(indexes []int) (cells []sudoku.Cell) {
	for _, index := range indexes {
		cells = append(cells, s.cell(index))
	}
	return cells
}

func (s *subject) symbol(digit int) string { return board.Symbols(s.Symbols).Of(digit) }

// spell writes digits as players do: "r4c5=7 r4c6=1".
func (s *subject) spell(givens []Given) string {
	words := make([]string, len(givens))
	for i, given := range givens {
		words[i] = given.Cell.String() + "=" + s.symbol(given.Digit)
	}
	return strings.Join(words, " ")
}

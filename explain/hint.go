package explain

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/human/ladder"
	"github.com/sudoku/sudoku/internal/human/position"
	"github.com/sudoku/sudoku/internal/human/words"
)

// Detail is how much a hint tells.
type Detail string

// The details, from least to most.
const (
	DetailNudge     Detail = "nudge"     // where to look
	DetailTechnique Detail = "technique" // and which technique to use
	DetailFull      Detail = "full"      // the whole step
)

// HintOptions is how far a player has got, and how much help they want.
type HintOptions struct {
	_ struct{}

	// Entries are the digits that the player has filled in. They may include the
	// givens, and may be left out.
	Entries sudoku.Grid

	// Marks are the player's pencil marks, and may be left out. A cell that has
	// none is taken to be unmarked, and a mark that a placed digit rules out is
	// ignored. If there are no Entries and every cell is marked, a lone mark that no
	// peer shares is a filled cell, as in a pencil-mark grid.
	Marks sudoku.Candidates

	// Detail, if empty, is DetailFull.
	Detail Detail

	// Symbols and Path are as in [Options].
	Symbols []string
	Path    Path

	// UntilPlaced goes on to the next step that places a digit. A player who keeps no
	// pencil marks needs that, or a step that only removes some would come again.
	UntilPlaced bool
}

// HintKind is what a hint is about.
type HintKind string

// The kinds of hint, in the order in which they are looked for.
const (
	WrongEntry HintKind = "wrong-entry" // the entries in Cells are not the solution's
	WrongMarks HintKind = "wrong-marks" // the marks in Cells leave out the solution's digit
	Solved     HintKind = "solved"      // the grid is full and right
	NextStep   HintKind = "step"
)

// Hint is help with one step. It holds nothing beyond the detail that was asked
// for, and never the right digit for a mistake, so all of it may be shown.
type Hint struct {
	_ struct{}

	Kind HintKind `json:"kind"`
	Text string   `json:"text"`

	// Cells are the mistakes, or else the cells of the units to look in.
	Cells []sudoku.Cell `json:"cells,omitzero"`
	Units []Unit        `json:"units,omitzero"`

	Technique Technique `json:"technique,omitzero"` // from DetailTechnique
	Step      *Step     `json:"step,omitzero"`      // at DetailFull

	// Steps are set at DetailFull if UntilPlaced was. The last places a digit. Text
	// then has a line for each step, and the other fields are about the first.
	Steps []Step `json:"steps,omitzero"`
}

// NextHint points out a player's mistakes or, if there are none, the easiest step
// from their position. The errors are those of [Rate], and are about the puzzle
// itself or the options, never about a mistake.
func NextHint(ctx context.Context, p sudoku.Puzzle, opts HintOptions) (Hint, error) {
	s, err := ladder.NewSolver(ctx, p)
	if err != nil {
		return Hint{}, err
	}
	defer s.Release()
	l, err := opts.Path.ladder()
	if err = cmp.Or(opts.Detail.check(), err); err != nil {
		return Hint{}, err
	}
	err = resume(s, opts.Entries, opts.Marks)
	switch mistake, isMistake := errors.AsType[*MistakeError](err); {
	case isMistake:
		return mistake.Hint, nil
	case err != nil:
		return Hint{}, err
	case s.Unsolved == 0:
		return Hint{Kind: Solved, Text: "The puzzle is solved."}, nil
	}
	describe := newDescriber(s, opts.Symbols, opts.UntilPlaced || opts.Path == PlayerPath)
	var hints []Hint
	err = s.Walk(ladder.Walk{Ladder: l, Limit: math.Inf(1), UntilPlaced: true}, func(d *position.Deduction) bool {
		hints = append(hints, describe.hint(d, opts.Detail))
		return opts.UntilPlaced && d.Place == position.NoCandidate
	})
	switch {
	case err != nil:
		return Hint{}, err
	case opts.UntilPlaced:
		return joinHints(hints), nil
	}
	return hints[0], nil
}

func joinHints(hints []Hint) Hint {
	joined := hints[0]
	joined.Text = strings.Join(words.Map(hints, func(h Hint) string { return h.Text }), "\n")
	if joined.Step != nil {
		joined.Steps = words.Map(hints, func(h Hint) Step { return *h.Step })
	}
	return joined
}

func (d Detail) check() error {
	if !slices.Contains([]Detail{"", DetailNudge, DetailTechnique, DetailFull}, d) {
		return fmt.Errorf("unknown detail %q: choose from nudge, technique, full", d)
	}
	return nil
}

func (p describer) hint(d *position.Deduction, detail Detail) Hint {
	units := p.focus(d)
	h := Hint{Kind: NextStep, Units: words.Map(units, p.unit)}
	for _, unit := range units {
		h.Cells = append(h.Cells, words.Map(p.Board.Units()[unit].Cells, p.cell)...)
	}
	step := p.step(d)
	switch detail {
	case DetailNudge:
		h.Text = "Look at " + h.place() + "."
	case DetailTechnique:
		h.Technique, h.Text = step.Technique, fmt.Sprintf("Look at %s. Technique: %s.", h.place(), step.Name())
	default:
		name := step.Name()
		h.Technique, h.Step, h.Text = step.Technique, &step, strings.ToUpper(name[:1])+name[1:]+": "+step.String()
	}
	return h
}

// place names a hint's units.
func (h Hint) place() string {
	text := words.Step{Units: wordUnits(h.Units)}.Say("$units")
	if kind := board.UnitKind(h.Units[0].Kind); kind != board.Row && kind != board.Column && kind != board.Box {
		text += fmt.Sprintf(" (from %v)", h.Cells[0]) // players do not number those
	}
	return text
}

// focus returns the units in which a player would begin to see a deduction.
func (p describer) focus(d *position.Deduction) []int {
	var cell int
	switch {
	case len(d.Bases) > 0:
		return d.Bases
	case len(d.Cells) > 0:
		cell = d.Cells[0]
	case len(d.Pattern) > 0:
		cell = d.Pattern[0].Cell()
	case len(d.Chain) > 0:
		cell = d.Chain[0].From.Cells.First()
	case len(d.Proof.Links) == 0:
		cell = append(d.Removes, d.Place)[0].Cell()
	default:
		cell = d.Proof.Links[0].Candidate.Cell()
	}
	return []int{int(p.Seats[cell][0].Unit)}
}

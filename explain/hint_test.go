package explain

import (
	"reflect"
	"slices"
	"testing"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/testkit/corpus"
)

func hintFor(t *testing.T, p sudoku.Puzzle, opts HintOptions) Hint {
	t.Helper()
	h, err := NextHint(t.Context(), p, opts)
	if err != nil {
		t.Fatal(err)
	}
	return h
}

func TestHintsRetraceTheExplanation(t *testing.T) {
	rows := corpus.ReadRows(t, "testdata/rated.txt")
	p := puzzleOf(t, rows[len(rows)*3/4][0])
	e, _ := Explain(t.Context(), p, Options{})
	for i, step := range e.Steps {
		h := hintFor(t, p, HintOptions{Entries: step.Grid, Marks: step.Candidates})
		if h.Kind != NextStep || !reflect.DeepEqual(*h.Step, step) {
			t.Fatalf("step %d: got %q, want %q", i+1, h.Text, step)
		}
		// A grid of pencil marks alone shows each filled cell as one candidate.
		sets := board.SetsOf(step.Candidates)
		for cell, digit := range step.Grid.Digits() {
			if digit != 0 {
				sets[cell] = board.Only(int(digit))
			}
		}
		marks := sudoku.Candidates(board.Pack(sets))
		ofSukaku := hintFor(t, sudoku.Puzzle{Candidates: marks}, HintOptions{})
		for _, h := range []Hint{ofSukaku, hintFor(t, p, HintOptions{Marks: marks})} {
			if step.Technique > NakedSingle && h.Step.String() != step.String() {
				t.Fatalf("step %d from marks alone: got %q, want %q", i+1, h.Text, step)
			}
		}
	}
	if h := hintFor(t, p, HintOptions{Entries: e.Solution}); h.Kind != Solved {
		t.Errorf("got %q for the solution", h.Text)
	}
}

func TestHintTellsNoMoreThanAsked(t *testing.T) {
	p := puzzleOf(t, corpus.Euler1)
	nudge, named := hintFor(t, p, HintOptions{Detail: DetailNudge}), hintFor(t, p, HintOptions{Detail: DetailTechnique})
	if nudge.Text != "Look at box 1." || nudge.Technique != 0 || nudge.Step != nil || len(nudge.Cells) != 9 {
		t.Errorf("nudge: %+v", nudge)
	}
	const text = "Look at box 1. Technique: hidden single."
	if named.Text != text || named.Technique != HiddenSingle || named.Step != nil {
		t.Errorf("technique: %+v", named)
	}
}

func TestMistakesComeFirst(t *testing.T) {
	p := puzzleOf(t, corpus.Euler1) // its solution begins 483
	sets := make([]board.Digits, 81)
	sets[0], sets[1] = board.Only(4)|board.Only(3), board.Only(5)|board.Only(7)
	marks := sudoku.Candidates(board.Pack(sets))
	for text, opts := range map[string]HintOptions{
		"The entry in r1c1 is wrong.":                {Entries: p.Givens.With(0, 0, 5), Marks: marks},
		"The entries in r1c1 and r1c3 are wrong.":    {Entries: p.Givens.With(0, 0, 3).With(0, 2, 4)},
		"A candidate was wrongly removed from r1c2.": {Marks: marks},
	} {
		h := hintFor(t, p, opts)
		if h.Text != text || h.Step != nil || !slices.Contains([]HintKind{WrongEntry, WrongMarks}, h.Kind) {
			t.Errorf("got %+v, want %q", h, text)
		}
	}
	h := hintFor(t, p, HintOptions{Entries: p.Givens.With(0, 1, 8), Marks: marks})
	if h.Kind != NextStep {
		t.Errorf("stale marks in a filled cell gave %q", h.Text)
	}
}

func TestHintRefusesBadOptions(t *testing.T) {
	for _, opts := range []HintOptions{
		{Entries: puzzleOf(t, "1...............").Givens},
		{Marks: sudoku.Candidates(board.Pack(make([]board.Digits, 16)))},
		{Detail: "all"},
		{Path: "short"},
	} {
		if _, err := NextHint(t.Context(), puzzleOf(t, corpus.Euler1), opts); err == nil {
			t.Errorf("%+v was accepted", opts)
		}
	}
}

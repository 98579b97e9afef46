package explain

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/human/ladder"
	"github.com/sudoku/sudoku/internal/human/technique"
	"github.com/sudoku/sudoku/internal/human/words"
	"github.com/sudoku/sudoku/internal/testkit/corpus"
)

// diabolical returns every nth sample puzzle that rates from 6.5 to 8.9.
func diabolical(t *testing.T, nth int) (puzzles []sudoku.Puzzle) {
	if testing.Short() {
		nth *= 4
	}
	for i, row := range corpus.ReadRows(t, "testdata/rated.txt") {
		if rating, _ := strconv.ParseFloat(row[1], 64); i%nth == 0 && levelOf(rating) == Diabolical {
			puzzles = append(puzzles, puzzleOf(t, row[0]))
		}
	}
	return puzzles
}

// withRemovalsUndone returns a step's candidates, and those of some earlier removals
// that no digit of its grid rules out.
func withRemovalsUndone(b *board.Board, step Step, removals []Candidate) []board.Digits {
	candidates, digits := board.SetsOf(step.Candidates), step.Grid.Digits()
	for _, c := range removals {
		cell := c.Cell.Row*b.Size() + c.Cell.Col
		holdsIt := func(peer int) bool { return int(digits[peer]) == c.Digit }
		if digits[cell] == 0 && !slices.ContainsFunc(b.Peers(cell), holdsIt) {
			candidates[cell] |= board.Only(c.Digit)
		}
	}
	return candidates
}

func TestPlayerPathHasNoIdleStep(t *testing.T) {
	b := board.Of(rulesOf(t, 9))
	for _, p := range diabolical(t, 2) {
		steps := checkExplanation(t, p, solutionOf(t, p), Options{Path: PlayerPath}).Steps
		var removed []Candidate
		for i, step := range steps {
			needsIt := func(later Step) bool {
				// A colouring rests on all its links, even if they close a circle.
				isColouring := slices.Contains([]Technique{SimpleColouring, MultiColouring, Medusa}, later.Technique)
				return isColouring || flawIn(b, later, withRemovalsUndone(b, later, step.Removes)) != ""
			}
			if step.Removes != nil && !slices.ContainsFunc(steps[i+1:], needsIt) {
				t.Errorf("%v: nothing needs step %d: %v", p.Givens, i+1, step)
			}
			if step.Technique == HiddenSingle || step.Technique == NakedSingle {
				isNamed := func(c Candidate) bool { return slices.Contains(step.After, c) }
				others := slices.DeleteFunc(slices.Clone(removed), isNamed)
				restsOnRemoval := flawIn(b, step, withRemovalsUndone(b, step, removed)) != ""
				saysSo := strings.Contains(step.String(), "earlier removal")
				if restsOnRemoval != saysSo || !within(step.After, removed) ||
					flawIn(b, step, withRemovalsUndone(b, step, others)) != "" {
					t.Errorf("%v: step %d misstates what it rests on: %v", p.Givens, i+1, step)
				}
			}
			removed = append(removed, step.Removes...)
		}
	}
}

func TestPlayerPathIsRatedAndSurvivesJSON(t *testing.T) {
	for _, p := range diabolical(t, 9) {
		want, _ := Explain(t.Context(), p, Options{Path: PlayerPath})
		text, err := json.Marshal(want)
		var got Explanation
		if err := errors.Join(err, json.Unmarshal(text, &got)); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%v came back changed: %v", p.Givens, err)
		}
		at, _ := Rate(t.Context(), p, Options{Path: PlayerPath, MaxRating: 8.9})
		below, _ := Rate(t.Context(), p, Options{Path: PlayerPath, MaxRating: want.Rating.ER - 0.05})
		if at != want.Rating || !at.Extended || !below.Exceeded {
			t.Errorf("%v rates %+v, or %+v with a limit, and %+v below it", p.Givens, want.Rating, at, below)
		}
	}
}

func TestHintsWithoutMarksReachTheEnd(t *testing.T) {
	for _, p := range diabolical(t, 9) {
		for _, path := range []Path{ExplainerPath, PlayerPath} {
			entries := p.Givens
			for range 81 {
				h := hintFor(t, p, HintOptions{Entries: entries, Path: path, UntilPlaced: true})
				if h.Kind != NextStep {
					break
				}
				placed := h.Steps[len(h.Steps)-1].Places
				if strings.Count(h.Text, "\n") != len(h.Steps)-1 || h.Step.String() != h.Steps[0].String() {
					t.Errorf("%d steps are worded as %q", len(h.Steps), h.Text)
				}
				entries = entries.With(placed.Cell.Row, placed.Cell.Col, placed.Digit)
			}
			if entries != solutionOf(t, p) {
				t.Errorf("%v on the path %s stalls at %v", p.Givens, path, entries)
			}
		}
	}
}

func TestNudgesUntilPlacedKeepTheStepsBack(t *testing.T) {
	h := hintFor(t, diabolical(t, 1)[0], HintOptions{Path: PlayerPath, UntilPlaced: true, Detail: DetailNudge})
	if h.Steps != nil || h.Step != nil || h.Technique != 0 || !strings.HasPrefix(h.Text, "Look at") {
		t.Errorf("got %+v", h)
	}
}

func TestLaddersRise(t *testing.T) {
	for _, l := range []*ladder.Ladder{ladder.Explainer, ladder.Player} {
		values := words.Map(l.Rungs, func(t *technique.Technique) float64 { return t.Least })
		if !slices.IsSorted(values) {
			t.Errorf("got %v", values)
		}
	}
}

func TestStepsOfAPosition(t *testing.T) {
	p := puzzleOf(t, corpus.Inkala2012)
	steps, err := Steps(t.Context(), p, StepsOptions{Entries: p.Givens.With(0, 1, 2)})
	if mistake, is := errors.AsType[*MistakeError](err); !is || mistake.Error() != "The entry in r1c2 is wrong." {
		t.Errorf("a wrong entry gives %v, %v", steps, err)
	}
	if steps, err := Steps(t.Context(), p, StepsOptions{Entries: solutionOf(t, p)}); len(steps) != 0 || err != nil {
		t.Errorf("the solution gives %v, %v", steps, err)
	}
	steps, _ = Steps(t.Context(), puzzleOf(t, "1.....2..3.....4"), StepsOptions{Techniques: []Technique{NakedSingle}})
	got := words.Map(steps, func(s Step) string { return fmt.Sprint(s.Places) })
	if want := "{r1c4 3} {r2c2 4} {r3c3 1} {r4c1 2}"; strings.Join(got, " ") != want {
		t.Errorf("the naked singles are %v, want %s", got, want)
	}
}

// A path reaches a technique only when all easier ones fail, but Steps may ask for it at any time.
func TestAnyTechniqueMayBeAskedFor(t *testing.T) {
	variants := corpus.ReadRows(t, "testdata/variants.txt")
	for _, line := range []string{
		"1.....2..3.....4", corpus.Euler1, strings.Join(variants[1], " "), strings.Join(variants[len(variants)-1], " "),
	} {
		p := readPuzzle(t, line)
		solution := solutionOf(t, p)
		for _, technique := range AllTechniques() {
			if p.Size() > 4 && (technique == NestedChains || testing.Short()) {
				continue
			}
			steps, err := Steps(t.Context(), p, StepsOptions{Techniques: []Technique{technique}})
			if err != nil {
				t.Fatal(err)
			}
			for i, step := range steps {
				if i%8 == 0 && flawAgainst(p, solution, step) != "" {
					t.Errorf("%s: %s: %v", line, flawAgainst(p, solution, step), step)
				}
			}
		}
	}
}

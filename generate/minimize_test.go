package generate

import (
	"errors"
	"testing"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/explain"
	"github.com/sudoku/sudoku/internal/testkit/corpus"
)

func parse(text string) sudoku.Puzzle { return sudoku.Puzzle{Givens: must(sudoku.ParseGrid(text))} }

func TestMinimize(t *testing.T) {
	diagonal := take(t, 1, Options{Rules: rules(6, sudoku.Diagonals()), Solved: true})[0].Puzzle
	withMarks := parse("1234341221434321")
	withMarks.Candidates = must(sudoku.ParseCandidates("12.. 12.. ..34 ..34 ..34 ..34 12.. 12.. " +
		"1234 1234 1234 1234 1234 1234 1234 1234"))
	for _, p := range []sudoku.Puzzle{parse(corpus.Euler1), diagonal, withMarks} {
		for _, symmetry := range []Symmetry{None, Rotate180, Diagonal} {
			r := must(Minimize(t.Context(), p, MinimizeOptions{Symmetry: symmetry}))
			checkUnique(t, r)
			checkMinimal(t, r.Puzzle, symmetry)
			if symmetry == Rotate180 { // which all three have
				checkSymmetric(t, r.Puzzle.Givens, symmetry)
			}
			for cell, digit := range r.Puzzle.Givens.Digits() {
				if digit != 0 && digit != p.Givens.Digits()[cell] {
					t.Fatalf("%v is not a part of %v", r.Puzzle.Givens, p.Givens)
				}
			}
		}
	}
}

func TestMinimizeFollowsItsSeed(t *testing.T) {
	with := func(seed uint64) Result {
		return must(Minimize(t.Context(), parse(corpus.Euler1), MinimizeOptions{Seed: seed}))
	}
	if first, again, other := with(1), with(1), with(2); first != again || first == other {
		t.Errorf("seeds 1, 1 and 2 gave %v, %v and %v", first.Puzzle.Givens, again.Puzzle.Givens, other.Puzzle.Givens)
	}
}

func TestMinimizeNeedsOneSolution(t *testing.T) {
	for text, want := range map[string]error{
		"11..............": explain.ErrNoSolution,
		"12..............": explain.ErrMultipleSolutions,
	} {
		if _, err := Minimize(t.Context(), parse(text), MinimizeOptions{}); !errors.Is(err, want) {
			t.Errorf("%s: got %v", text, err)
		}
	}
}

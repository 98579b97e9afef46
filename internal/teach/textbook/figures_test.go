package textbook

import (
	"fmt"
	"testing"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/testkit/corpus"
	"github.com/sudoku/sudoku/internal/testkit/reference"
)

// The figures in this file come from an independent implementation, and those
// for Propagate also from Peter Norvig's essay.

func parse(t testing.TB, givens string) board.Problem {
	t.Helper()
	grid, err := sudoku.ParseGrid(givens)
	if err != nil {
		t.Fatal(err)
	}
	problem, err := board.ProblemOf(sudoku.Puzzle{Givens: grid})
	if err != nil {
		t.Fatal(err)
	}
	return problem
}

// solve runs a method, and checks any solution that it gives.
func solve(t testing.TB, problem board.Problem, options Options) Result {
	t.Helper()
	result, err := Solve(t.Context(), problem, options)
	if err != nil {
		t.Fatal(err)
	}
	if result.Solved() && !reference.Solves(problem, result.Position.Digits) {
		t.Fatalf("%s gave the wrong solution %v", options.Method, sudoku.MustGrid(result.Position.Digits))
	}
	return result
}

func TestGuessesOnNamedPuzzles(t *testing.T) {
	for _, c := range []struct {
		name, givens string
		method       Method
		guesses      uint64
	}{
		{"euler1", corpus.Euler1, Propagate, 0},
		{"euler1", corpus.Euler1, Backtrack, 200},
		{"worstcase", corpus.WorstCase, Backtrack, 69_175_316},
		{"top1", corpus.Top1, Propagate, 25},
		{"top1", corpus.Top1, Twins, 3},
	} {
		t.Run(c.name+"/"+string(c.method), func(t *testing.T) {
			if testing.Short() && c.guesses > 1e6 {
				t.Skip("takes seconds")
			}
			result := solve(t, parse(t, c.givens), Options{Method: c.method})
			if result.Status != sudoku.Solvable || result.Guesses != c.guesses {
				t.Errorf("%v after %d guesses, want solvable after %d", result.Status, result.Guesses, c.guesses)
			}
		})
	}
}

func TestTop1AfterSingles(t *testing.T) {
	p, _ := Start(parse(t, corpus.Top1))
	if !p.PlaceSingles() {
		t.Fatal("met a contradiction")
	}
	if open := len(p.OpenCells()); open != 61 {
		t.Errorf("%d open cells, want 61", open)
	}
	if row := fmt.Sprint(p.Candidates[:9]); row != "[4 1679 12679 139 2369 269 8 1239 5]" {
		t.Errorf("row 1 is %s", row)
	}
}

func TestNorvigsLists(t *testing.T) {
	type totals struct{ propagateGuesses, twinsGuesses, solvedByHeuristics uint64 }
	for name, want := range map[string]totals{
		"easy50":  {28, 14, 49},
		"top95":   {6127, 2887, 29},
		"hardest": {99, 98, 3},
	} {
		var got totals
		for _, row := range corpus.Rows(t, "public/norvig-"+name+".txt") {
			problem := parse(t, row[0])
			got.propagateGuesses += solve(t, problem, Options{Method: Propagate}).Guesses
			got.twinsGuesses += solve(t, problem, Options{Method: Twins}).Guesses
			if solve(t, problem, Options{Method: Heuristics}).Solved() {
				got.solvedByHeuristics++
			}
		}
		if got != want {
			t.Errorf("%s: got %+v, want %+v", name, got, want)
		}
	}
}

func BenchmarkTop95(b *testing.B) {
	var problems []board.Problem
	for _, row := range corpus.Rows(b, "public/norvig-top95.txt") {
		problems = append(problems, parse(b, row[0]))
	}
	for _, method := range []Method{Propagate, Twins, Heuristics} {
		b.Run(string(method), func(b *testing.B) {
			for b.Loop() {
				for _, problem := range problems {
					solve(b, problem, Options{Method: method, Guess: true})
				}
			}
		})
	}
}

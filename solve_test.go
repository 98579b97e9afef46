package sudoku_test

import (
	"context"
	"errors"
	"math"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/testkit/corpus"
	"github.com/sudoku/sudoku/internal/testkit/reference"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func puzzleOf(line string) sudoku.Puzzle { return sudoku.Puzzle{Givens: must(sudoku.ParseGrid(line))} }

func solves(p sudoku.Puzzle, solution sudoku.Grid) bool {
	return reference.Solves(must(board.ProblemOf(p)), solution.Digits())
}

var named = map[string]sudoku.Status{
	corpus.Euler1: sudoku.Unique, corpus.Top1: sudoku.Unique, corpus.Inkala2006: sudoku.Unique,
	corpus.Inkala2010: sudoku.Unique, corpus.Inkala2012: sudoku.Unique, corpus.WorstCase: sudoku.Unique,
	corpus.Hard1: sudoku.Multiple, corpus.Impossible: sudoku.NoSolution,
}

func TestNamedPuzzlesFromManyGoroutines(t *testing.T) {
	var group sync.WaitGroup
	for line, want := range named {
		group.Go(func() {
			p := puzzleOf(line)
			got, err := sudoku.Solve(t.Context(), p)
			if got.Status != want || err != nil || solves(p, got.Solution) != (want == sudoku.Unique) {
				t.Errorf("Solve(%s) = %v, %v; want %v", line, got, err, want)
			}
			some, err := sudoku.SolveAny(t.Context(), p)
			solvable := want != sudoku.NoSolution
			if (some.Status == sudoku.Solvable) != solvable || solves(p, some.Solution) != solvable || err != nil {
				t.Errorf("SolveAny(%s) = %v, %v", line, some, err)
			}
		})
	}
	group.Wait()
}

// CI runs this on several kernels and CPUs, which must all agree.
func TestSolveAnyIsTheSameEverywhere(t *testing.T) {
	const want = "478256913659134278231798645845612397913547862726983154194325786387461529562879431"
	if got := must(sudoku.SolveAny(t.Context(), puzzleOf(corpus.Hard1))).Solution.String(); got != want {
		t.Errorf("got %s", got)
	}
}

func TestSolveAllIsSolveInOrder(t *testing.T) {
	kinds := []sudoku.Puzzle{{}, puzzleOf("12.............."), puzzleOf(strings.Repeat(".", 81))}
	var puzzles []sudoku.Puzzle
	for range 70 { // more than are read ahead
		for line := range named {
			puzzles = append(puzzles, puzzleOf(line))
		}
	}
	puzzles = append(append(puzzles, kinds...), puzzles[:5]...)
	i := 0
	for got, err := range sudoku.SolveAll(t.Context(), slices.Values(puzzles)) {
		if want, wantErr := sudoku.Solve(t.Context(), puzzles[i]); got != want || (err == nil) != (wantErr == nil) {
			t.Fatalf("puzzle %d: got %v, %v; want %v, %v", i, got, err, want, wantErr)
		}
		i++
	}
	if i != len(puzzles) {
		t.Errorf("%d results for %d puzzles", i, len(puzzles))
	}
	for range sudoku.SolveAll(t.Context(), slices.Values(puzzles)) {
		break // the runtime panics if it goes on
	}
}

func TestACancelledContextEndsEverything(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, p := range []sudoku.Puzzle{puzzleOf(corpus.Top1), puzzleOf("12..............")} {
		result, solveErr := sudoku.Solve(ctx, p)
		_, anyErr := sudoku.SolveAny(ctx, p)
		_, countErr := sudoku.Count(ctx, p, 0)
		errs := []error{solveErr, anyErr, countErr}
		for _, err := range sudoku.Solutions(ctx, p) {
			errs = append(errs, err)
		}
		endless := func(yield func(sudoku.Puzzle) bool) {
			for yield(p) {
			}
		}
		for _, err := range sudoku.SolveAll(ctx, endless) {
			errs = append(errs, err)
		}
		if result.Status != sudoku.Unknown || !slices.Equal(errs, slices.Repeat([]error{context.Canceled}, 5)) {
			t.Errorf("size %d: %v, %v", p.Size(), result.Status, errs)
		}
	}
}

func TestADeadlineStopsALargeSearch(t *testing.T) {
	p := puzzleOf(corpus.ReadRows(t, "testdata/sizes/25x25-hard.txt")[0][0])
	ctx, cancel := context.WithTimeout(t.Context(), 5*time.Millisecond)
	defer cancel()
	result, err := sudoku.Solve(ctx, p)
	if result.Status != sudoku.Unknown || !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v, %v", result.Status, err)
	}
}

// checkSizes takes files named for a size or a rule, of puzzles, their solutions
// and any jigsaw layout.
func checkSizes(t *testing.T, folder string) {
	paths := must(filepath.Glob(filepath.Join(folder, "*.txt")))
	if len(paths) < 12 {
		t.Fatalf("only %d files in %s", len(paths), folder)
	}
	for _, path := range paths {
		name := strings.TrimSuffix(filepath.Base(path), ".txt")
		if name == "25x25-hard" && testing.Short() {
			continue
		}
		for _, row := range corpus.ReadRows(t, path) {
			p := puzzleOf(row[0])
			if rule, err := sudoku.ParseConstraint(name); err == nil {
				p.Rules = must(sudoku.NewRules(9, rule))
			} else if len(row) > 2 {
				p.Rules = must(sudoku.NewRules(9, regionsOf(row[2])))
			}
			got, err := sudoku.Solve(t.Context(), p)
			if got.Status != sudoku.Unique || got.Solution.String() != row[1] {
				t.Errorf("%s %s: got %v, %v", name, row[0], got, err)
			}
		}
	}
}

func regionsOf(layout string) sudoku.Constraint {
	labels := make([]int, len(layout))
	for cell := range labels {
		labels[cell] = int(layout[cell])
	}
	return sudoku.Regions(labels)
}

func TestSizesAndRules(t *testing.T)       { checkSizes(t, "testdata/sizes") }
func TestCorpusSizesAndRules(t *testing.T) { checkSizes(t, corpus.Path(t, "made/sizes")) }

func TestCorpusVerdicts(t *testing.T) {
	for name, want := range map[string]sudoku.Status{
		"made/easy.txt": sudoku.Unique, "made/minimal.txt": sudoku.Unique, "public/17-clue.txt": sudoku.Unique,
		"public/top1465.txt": sudoku.Unique, "public/hardest-11plus.txt": sudoku.Unique,
		"public/hardest-1106.txt": sudoku.Unique, "public/serg.txt": sudoku.Multiple,
	} {
		var puzzles []sudoku.Puzzle
		for _, row := range corpus.Rows(t, name) {
			puzzles = append(puzzles, puzzleOf(row[0]))
		}
		i := 0
		for got, err := range sudoku.SolveAll(t.Context(), slices.Values(puzzles)) {
			if got.Status != want || want == sudoku.Unique && !solves(puzzles[i], got.Solution) {
				t.Fatalf("%s:%d: got %v, %v", name, i+1, got, err)
			}
			if i%10 == 0 && must(sudoku.Solve(t.Context(), puzzles[i])) != got {
				t.Fatalf("%s:%d: Solve and SolveAll differ", name, i+1)
			}
			i++
		}
	}
}

func TestOneClassicPuzzleAllocatesNothing(t *testing.T) {
	p, ctx := puzzleOf(corpus.Top1), t.Context()
	// The least of many, since a collection or the race detector may empty a pool.
	least := math.Inf(1)
	for range 50 {
		least = min(least, testing.AllocsPerRun(1, func() {
			must(sudoku.Solve(ctx, p))
			must(sudoku.SolveAny(ctx, p))
			must(sudoku.Count(ctx, p, 2))
		}))
	}
	if least != 0 {
		t.Errorf("%v allocations", least)
	}
}

func BenchmarkSolve(b *testing.B) {
	p := puzzleOf(corpus.Top1)
	b.ReportAllocs()
	for b.Loop() {
		must(sudoku.Solve(b.Context(), p))
	}
}

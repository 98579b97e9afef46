package lowclue

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/lowclue/catalogue"
	"github.com/sudoku/sudoku/internal/lowclue/hitting"
	"github.com/sudoku/sudoku/internal/testkit/corpus"
	"github.com/sudoku/sudoku/internal/testkit/reference"
)

const (
	grid4a = "1234341221434321"
	grid4b = "1234341223414123"
	grid6  = "123456456231231645564123312564645312"
	grid9  = "126349578845267193379158264493716825217584639568932741781423956632895417954671382"
)

func parse(t testing.TB, text string) sudoku.Grid {
	t.Helper()
	g, err := sudoku.ParseGrid(text)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// gridOf returns a solution of a puzzle.
func gridOf(t testing.TB, text string, constraints ...sudoku.Constraint) Grid {
	t.Helper()
	givens := parse(t, text)
	rules, err := sudoku.NewRules(givens.Size(), constraints...)
	if err != nil {
		t.Fatal(err)
	}
	result, err := sudoku.SolveAny(t.Context(), sudoku.Puzzle{Givens: givens, Rules: rules})
	if err != nil {
		t.Fatal(err)
	}
	g, err := NewGrid(sudoku.Puzzle{Givens: result.Solution, Rules: rules})
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func texts(g Grid, sets []Cells) (lines []string) {
	for _, cells := range sets {
		lines = append(lines, string(g.appendOnly(nil, cells)))
	}
	return lines
}

// collect returns a report that gathers puzzles as text.
func collect(puzzles *[]string) func(Result) error {
	return func(r Result) error {
		*puzzles = append(*puzzles, texts(r.Grid, r.Puzzles)...)
		return r.Err
	}
}

func puzzlesOf(t testing.TB, job Job, grids ...Grid) (puzzles []string) {
	t.Helper()
	if _, err := job.List(t.Context(), grids, collect(&puzzles)); err != nil {
		t.Fatal(err)
	}
	return puzzles
}

// eachChoice visits every way to add n of the cells from first on to chosen.
func eachChoice(g Grid, chosen Cells, first, n int, visit func(Cells)) {
	if n == 0 {
		visit(chosen)
		return
	}
	for cell := first; cell < len(g.symbols); cell++ {
		if !chosen.Has(cell) {
			eachChoice(g, chosen.Or(hitting.Only(cell)), cell+1, n-1, visit)
		}
	}
}

// differences returns the cells in which each other solution of the empty grid
// differs from g.
func differences(g Grid) (sets []Cells) {
	for other := range reference.Solutions(g.problem(Cells{})) {
		if set := difference(g, other); !set.IsEmpty() {
			sets = append(sets, set)
		}
	}
	return sets
}

func difference(g Grid, other []uint8) (set Cells) {
	for cell, digit := range other {
		if int(digit) != g.digit(cell) {
			set = set.Or(hitting.Only(cell))
		}
	}
	return set
}

// bruteForce tries every choice of clues on the reference solver. A choice that
// an earlier second solution also fits needs no solving.
func bruteForce(g Grid, kept Cells, clues int) []string {
	var found, rivals []Cells
	eachChoice(g, kept, 0, clues-kept.Len(), func(choice Cells) {
		for i, rival := range rivals {
			if !rival.Meets(choice) {
				rivals[i], rivals[i/2] = rivals[i/2], rival
				return
			}
		}
		for other := range reference.Solutions(g.problem(choice)) {
			if rival := difference(g, other); !rival.IsEmpty() {
				rivals = append(rivals, rival)
				return
			}
		}
		found = append(found, choice)
	})
	return slices.Sorted(slices.Values(texts(g, found)))
}

func TestUnavoidableSetsOf4x4AreTheLeastDifferences(t *testing.T) {
	for _, g := range []Grid{gridOf(t, grid4a), gridOf(t, grid4b), gridOf(t, "1234............", sudoku.Diagonals())} {
		all := differences(g)
		var want []Cells
		for _, set := range all {
			isMinimal := !slices.ContainsFunc(all, func(s Cells) bool { return s != set && s.Within(set) })
			if isMinimal && !slices.Contains(want, set) {
				want = append(want, set)
			}
		}
		got, err := g.Unavoidable(t.Context(), 16)
		slices.SortFunc(got, hitting.Compare)
		if slices.SortFunc(want, hitting.Compare); err != nil || !slices.Equal(got, want) {
			t.Errorf("%v has %v, %v; want %v", g, texts(g, got), err, texts(g, want))
		}
	}
}

func TestUnavoidableSetsOf9x9AreUnavoidableAndMinimal(t *testing.T) {
	g := gridOf(t, grid9)
	sets, err := g.Unavoidable(t.Context(), 10)
	if err != nil || len(sets) < 50 {
		t.Fatalf("%d sets, %v", len(sets), err)
	}
	for _, set := range sets {
		rivals := 0
		for other := range reference.Solutions(g.problem(hitting.Below(81).Without(set))) {
			if changed := difference(g, other); changed == set {
				rivals++
			} else if !changed.IsEmpty() {
				t.Errorf("%s is not minimal", g.appendOnly(nil, set))
			}
		}
		if rivals == 0 {
			t.Errorf("%s is not unavoidable", g.appendOnly(nil, set))
		}
	}
}

func TestCorpusUnavoidableCounts(t *testing.T) {
	for _, row := range corpus.Rows(t, "public/unavoidable.txt") {
		sets, err := gridOf(t, row[0]).Unavoidable(t.Context(), 12)
		bySize := NewSetCounts(12)
		if bySize.Add(sets); err != nil || bySize.String() != strings.Join(row[1:], " ") {
			t.Errorf("%s has %v, %v; want %v", row[0], bySize, err, row[1:])
		}
	}
}

func TestEveryListOf4x4EqualsBruteForce(t *testing.T) {
	for _, g := range []Grid{gridOf(t, grid4a), gridOf(t, grid4b), gridOf(t, "1234............", sudoku.Diagonals())} {
		for clues := 1; clues <= 16; clues++ {
			if testing.Short() && clues > 5 && clues < 14 {
				continue
			}
			got, want := puzzlesOf(t, Job{Clues: clues, Threads: 2}, g), bruteForce(g, Cells{}, clues)
			if !slices.Equal(got, want) {
				t.Errorf("%v has %d puzzles of %d clues, want %d", g, len(got), clues, len(want))
			}
		}
	}
}

func TestAListOf6x6EqualsBruteForce(t *testing.T) {
	if testing.Short() {
		t.Skip("there are 30 million choices")
	}
	g := gridOf(t, grid6)
	got, want := puzzlesOf(t, Job{Clues: 8, Threads: 2}, g), bruteForce(g, Cells{}, 8)
	if len(want) == 0 || !slices.Equal(got, want) {
		t.Errorf("%d puzzles, want %d", len(got), len(want))
	}
}

func TestKeptCluesOf9x9EqualBruteForce(t *testing.T) {
	g, random := gridOf(t, corpus.Inkala2012), rand.New(rand.NewPCG(8, 4))
	var kept Cells
	for cell, symbol := range corpus.Inkala2012 {
		if symbol != '.' {
			kept = kept.Or(hitting.Only(cell))
		}
	}
	for range 2 {
		kept = kept.Without(hitting.Only(slices.Collect(kept.All())[random.IntN(kept.Len())]))
	}
	job := Job{Clues: kept.Len() + 3, Keep: g.Puzzle(kept).Givens, Threads: 2}
	if testing.Short() {
		job.Clues--
	}
	if got, want := puzzlesOf(t, job, g), bruteForce(g, kept, job.Clues); len(want) == 0 || !slices.Equal(got, want) {
		t.Errorf("%d puzzles, want %d", len(got), len(want))
	}
}

func TestTheProofInSmall(t *testing.T) {
	for _, c := range []struct {
		size, fewest int
		classes      int64
	}{{4, 4, 2}, {6, 8, 49}} {
		for _, clues := range []int{c.fewest - 1, c.fewest} {
			if testing.Short() && c.size == 6 {
				continue
			}
			job := Job{Clues: clues, Threads: 2}
			status, err := job.Catalogue(t.Context(), c.size, catalogue.Bands{}, func(r Result) error { return r.Err })
			if err != nil || status.Grids != c.classes || (status.Puzzles > 0) != (clues == c.fewest) {
				t.Errorf("size %d, %d clues: %+v, %v", c.size, clues, status, err)
			}
		}
	}
}

// Keeping some clues of each known puzzle must give exactly the known puzzles
// that have them.
func TestCorpus17CluePuzzlesWithKeptClues(t *testing.T) {
	known := map[string][]string{}
	var grids []string
	for _, row := range corpus.Rows(t, "public/grids-17.txt") {
		if len(row) == 2 {
			grids = append(grids, row[0])
		} else {
			known[grids[len(grids)-1]] = append(known[grids[len(grids)-1]], row[0])
		}
	}
	random := rand.New(rand.NewPCG(8, 5))
	for _, text := range grids {
		g := gridOf(t, text)
		for _, puzzle := range known[text] {
			keep := []byte(puzzle)
			for strings.Count(string(keep), ".") < 81-7 {
				keep[random.IntN(81)] = '.'
			}
			want := slices.DeleteFunc(slices.Sorted(slices.Values(known[text])), func(other string) bool {
				for cell, symbol := range keep {
					if symbol != '.' && other[cell] != symbol {
						return true
					}
				}
				return false
			})
			got := puzzlesOf(t, Job{Clues: 17, Keep: parse(t, string(keep)), Threads: 2}, g)
			if !slices.Equal(got, want) {
				t.Errorf("keeping %s gives %v, want %v", keep, got, want)
			}
		}
	}
}

func TestAStreamGoesOnAfterATimeoutAndAGap(t *testing.T) {
	job := Job{Clues: 16, Timeout: 5 * time.Millisecond, Threads: 2}
	var results []Result
	status, err := job.Stream(t.Context(), func(add Add) (err error) {
		for _, g := range []Grid{gridOf(t, grid9), {}, gridOf(t, grid4a)} {
			err = errors.Join(err, add(g, func(r Result) error { results = append(results, r); return nil }))
		}
		return err
	})
	if err != nil || status.Failed < 2 || len(results) != 3 {
		t.Fatalf("got %+v, %+v, %v", status, results, err)
	}
	if results[0].Err != context.DeadlineExceeded || results[2].Grid.String() != grid4a {
		t.Errorf("got %+v", results)
	}
}

func TestTooManyPuzzlesIsAnError(t *testing.T) {
	job := &Job{Clues: 8}
	l := &lot{grid: gridOf(t, grid4a), ctx: t.Context()}
	l.tally.Store(MaxPuzzles - 10)
	if _, err := new(worker).search(job, l, hitting.Node{Live: hitting.Below(16)}); err != ErrTooMany {
		t.Errorf("got %v", err)
	}
}

// A weaker bound would give the same answers, so only a count of nodes can show it.
func TestTheBoundKeepsASearchSmall(t *testing.T) {
	job, l := &Job{Clues: 15}, &lot{grid: gridOf(t, grid9), ctx: t.Context()}
	if err := job.plan(t.Context(), l); err != nil {
		t.Fatal(err)
	}
	var w worker
	for _, piece := range l.pieces {
		if _, err := w.search(job, l, piece); err != nil {
			t.Fatal(err)
		}
	}
	if nodes := w.searcher.Nodes; nodes == 0 || nodes > 20_000 {
		t.Errorf("%d nodes, want about 18,000", nodes)
	}
}

func BenchmarkSixteenClues(b *testing.B) {
	g := gridOf(b, grid9)
	for b.Loop() {
		puzzlesOf(b, Job{Clues: 16, Threads: 1}, g)
	}
}

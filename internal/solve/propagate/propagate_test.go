package propagate

import (
	"context"
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"

	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/rule"
	"github.com/sudoku/sudoku/internal/solve/general"
	"github.com/sudoku/sudoku/internal/testkit/corpus"
	"github.com/sudoku/sudoku/internal/testkit/reference"
)

const limit = 60

// randomProblem has a few constraints of some kinds, and mostly a solution. Its candidates
// are thinned until a brute force can list its solutions.
func randomProblem(rng *rand.Rand, size int, kinds ...*rule.Kind) board.Problem {
	b, _ := board.Classic(size)
	grid := corpus.RandomSolution(rng, b)
	for range 1 + rng.IntN(4) {
		for _, k := range kinds {
			obeyed := grid
			if k.IsExtra() || rng.IntN(8) == 0 {
				obeyed = nil
			}
			if spec, ok := corpus.RandomConstraint(rng, k, b, obeyed); ok {
				b, _ = rule.Compile(size, append(rule.SpecsOf(b), spec))
			}
		}
	}
	givens := corpus.Thin(rng, grid, map[int]int{4: 0, 6: 11, 9: 36, 12: 100}[size])
	for _, c := range b.Clues() {
		for _, cell := range c.Cells[:min(len(c.Cells), 5)] {
			givens[cell] = 0
		}
	}
	return b.Problem(givens, nil)
}

func countByList(t *testing.T, p board.Problem, next func(context.Context, int) ([]uint8, bool, error)) (count uint64) {
	for count < limit {
		digits, isDone, _ := next(t.Context(), math.MaxInt)
		if isDone {
			break
		}
		if !reference.Solves(p, digits) {
			t.Fatalf("%v is no solution", digits)
		}
		count++
	}
	return count
}

func countInLanes(p board.Problem) (count uint64) {
	w := newWalker(p.Board)
	w.start(root{candidates: p.Candidates})
	w.isOpen = w.load(p.Candidates) // so that the lanes get no help
	w.forget()
	if w.useLanes(); w.lanes.Program == nil {
		w.start(root{candidates: p.Candidates})
	}
	for count < limit && w.advance(math.MaxInt32) {
		count++
	}
	return count
}

// checkSolvers holds pruning, the lanes and the clauses to a brute force.
func checkSolvers(t *testing.T, p board.Problem) (solutions uint64) {
	t.Helper()
	rules := rule.TextOf(p.Board)
	kept := make([]board.Digits, len(p.Candidates))
	for digits := range reference.Solutions(p) {
		for cell, digit := range digits {
			kept[cell] |= board.Only(int(digit))
		}
		if solutions++; solutions == limit {
			break
		}
	}
	for _, c := range p.Board.Constraints() {
		pruned := slices.Clone(p.Candidates)
		isPossible := NewClue(p.Board, c).Prune(pruned)
		keepsAll := slices.EqualFunc(kept, pruned, func(kept, pruned board.Digits) bool { return kept&^pruned == 0 })
		if solutions > 0 && !(isPossible && keepsAll) {
			t.Errorf("%v: pruning by %v removes a digit of a solution", rules, c)
		}
	}
	list, learner, count := NewList(p), general.NewSearch(p), NewCount(p, limit)
	count.Run(t.Context(), math.MaxInt32)
	counted, _ := count.Total()
	for solver, got := range map[string]uint64{
		"list": countByList(t, p, list.Next), "clauses": countByList(t, p, learner.Next),
		"count": counted, "lanes": countInLanes(p),
	} {
		if got != solutions {
			t.Errorf("%v %v: %s found %d solutions, want %d", rules, p.Candidates, solver, got, solutions)
		}
	}
	return solutions
}

func TestEachKindAgreesWithBruteForce(t *testing.T) {
	sizes := []int{4, 4, 6, 6, 9, 9, 12}
	if testing.Short() {
		sizes = []int{4, 6, 9}
	}
	for i, k := range rule.Kinds() {
		t.Run(k.Name, func(t *testing.T) {
			rng := rand.New(rand.NewPCG(1, uint64(i)))
			var solutions uint64
			for _, size := range sizes {
				solutions += checkSolvers(t, randomProblem(rng, size, k))
			}
			if solutions == 0 && !k.IsExtra() {
				t.Error("no puzzle had a solution")
			}
		})
	}
}

func TestMixedKindsAgreeWithBruteForce(t *testing.T) {
	clues := slices.DeleteFunc(rule.Kinds(), (*rule.Kind).IsExtra)
	rng := rand.New(rand.NewPCG(2, 0))
	for i := range 24 {
		kinds := []*rule.Kind{rule.Cage, clues[rng.IntN(len(clues))], clues[rng.IntN(len(clues))]}
		checkSolvers(t, randomProblem(rng, []int{4, 6, 9}[i%3], kinds...))
	}
}

func count(t *testing.T, size int, rules rule.Text) uint64 {
	b, err := rules.Compile(size)
	if err != nil {
		t.Fatal(err)
	}
	c := NewCount(b.Problem(nil, nil), math.MaxUint64)
	defer c.Close()
	if isDone, _ := c.Run(t.Context(), 2_000_000); !isDone {
		t.Fatalf("%v is not settled", rules)
	}
	total, _ := c.Total()
	return total
}

// These are the known numbers of 4×4 and 6×6 grids, of 5×5 Latin squares, and of miracle sudokus.
func TestPublishedCountsOnAnyNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for _, cores := range []int{1, 5} {
		runtime.GOMAXPROCS(cores)
		for _, known := range []struct {
			size  int
			rules rule.Text
			want  uint64
		}{
			{4, rule.Text{}, 288},
			{5, rule.Text{Box: "1x5"}, 161_280},
			{6, rule.Text{}, 28_200_960},
			{9, rule.Text{Extras: "antiknight,antiking,nonconsecutive"}, 72},
		} {
			if got := count(t, known.size, known.rules); got != known.want {
				t.Errorf("size %d, %v, on %d cores: counted %d, want %d",
					known.size, known.rules, cores, got, known.want)
			}
		}
	}
}

func TestInniesNeedNoSearch(t *testing.T) {
	b, _ := rule.Text{Clues: "cage=20:r1c1-r1c4 cage=21:r1c5-r1c8"}.Compile(9)
	w := newWalker(b)
	w.start(root{candidates: b.Problem(nil, nil).Candidates})
	if w.grid[8] != board.Only(4) {
		t.Errorf("r1c9 has %v, want 4", w.grid[8])
	}
}

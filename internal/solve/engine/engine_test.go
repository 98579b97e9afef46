package engine

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/solve/general"
	"github.com/sudoku/sudoku/internal/solve/lanes"
	"github.com/sudoku/sudoku/internal/solve/vector"
	"github.com/sudoku/sudoku/internal/testkit/corpus"
	"github.com/sudoku/sudoku/internal/testkit/reference"
)

func eachKernel(t *testing.T, test func(*testing.T)) {
	defer func() { kernel = lanes.Kernels[0] }()
	for _, kernel = range lanes.Kernels {
		t.Run(kernel.Name(), test)
	}
}

func classic(line string) board.Problem {
	size, _ := board.SizeOf(len(line))
	b, _ := board.Classic(size)
	return b.Problem(corpus.Digits(line), nil)
}

func TestExactCounts(t *testing.T) {
	const most = 75_000 // for all but the fastest kernel
	eachKernel(t, func(t *testing.T) {
		var block Block
		var wants []uint64
		for _, row := range corpus.ReadRows(t, "../../../testdata/counts.txt") {
			want, _ := strconv.ParseUint(row[1], 10, 64)
			if want > most && (testing.Short() || kernel != lanes.Kernels[0]) {
				continue
			}
			block.Add((*[81]byte)([]byte(row[0])))
			wants = append(wants, want)
			limit := min(want/3+1, most/2)
			if got, err := Search(t.Context(), classic(row[0]), limit, nil); got != min(want, limit) || err != nil {
				t.Errorf("%s to limit %d: got %d, %v; want %d", row[0], limit, got, err, want)
			}
		}
		if err := block.Solve(t.Context(), 0); err != nil {
			t.Fatal(err)
		}
		for i, want := range wants {
			if block.Count(i) != want {
				t.Errorf("%s: got %d, want %d", block.Puzzle(i)[:], block.Count(i), want)
			}
		}
	})
}

func TestHard1Count(t *testing.T) {
	if testing.Short() {
		t.Skip("long")
	}
	if got, err := Search(t.Context(), classic(corpus.Hard1), 0, nil); got != 148_357_268 || err != nil {
		t.Errorf("got %d, %v", got, err)
	}
}

func TestEmptyGrids(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for _, threads := range []int{1, 3} {
		runtime.GOMAXPROCS(threads)
		for size, want := range map[int]uint64{4: 288, 6: 28_200_960, 25: math.MaxUint64} {
			if size == 25 && testing.Short() {
				continue
			}
			got, err := Search(t.Context(), classic(strings.Repeat(".", size*size)), 0, nil)
			if got != want || err != nil {
				t.Errorf("size %d on %d threads: got %d, %v; want %d", size, threads, got, err, want)
			}
		}
	}
}

func TestDividingKeepsTheCount(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	b, _ := board.Classic(6)
	weighted := 0
	for range 40 {
		digits := corpus.Thin(rng, corpus.RandomSolution(rng, b), 14+rng.IntN(10))
		missing := uint8(rng.IntN(5))
		for cell, digit := range digits {
			if digit <= missing {
				digits[cell] = 0
			}
		}
		p := b.Problem(digits, nil)
		want := reference.Count(p, 2000)
		if want == 2000 {
			continue
		}
		parts, _ := divide(t.Context(), p, rng.IntN(20))
		var got uint64
		for _, part := range parts {
			got += part.weight * reference.Count(part.Problem, 0)
			if part.weight > 1 {
				weighted++
			}
		}
		if got != want {
			t.Errorf("%v: the parts have %d solutions, want %d", digits, got, want)
		}
	}
	if weighted == 0 {
		t.Error("no case had a symmetry")
	}
}

// maxConflicts bounds the clause learner's effort on the worst 9×9 inputs known.
const maxConflicts = 600

func TestStubbornInputsTakeLittleWork(t *testing.T) {
	rows := slices.Concat(corpus.ReadRows(t, "../../../testdata/adversarial.txt"),
		corpus.ReadRows(t, "../../../testdata/climbed.txt"),
		[][]string{{corpus.Impossible, "0"}, {corpus.Hard1, "2"}})
	for _, row := range rows {
		count := 0
		conflicts, _ := general.Enumerate(t.Context(), classic(row[0]),
			func([]uint8) bool { count++; return count < 2 })
		if conflicts > maxConflicts || strconv.Itoa(count) != row[1] {
			t.Errorf("%s: %d solutions after %d conflicts, want %s", row[0], count, conflicts, row[1])
		}
	}
	eachKernel(t, func(t *testing.T) {
		var block Block
		for _, row := range rows {
			block.Add((*[81]byte)([]byte(row[0])))
		}
		if err := block.Solve(t.Context(), 2); err != nil {
			t.Fatal(err)
		}
		for i, row := range rows {
			solution := corpus.Digits(string(block.Solution(i)[:]))
			got := block.Count(i)
			if strconv.FormatUint(got, 10) != row[1] || got > 0 && !reference.Solves(classic(row[0]), solution) {
				t.Errorf("%s: got %d and %v, want %s", row[0], got, solution, row[1])
			}
		}
	})
}

// Alone, the lanes would search these for seconds before finding any solution.
func TestCountsGetPastBarrenStretches(t *testing.T) {
	eachKernel(t, func(t *testing.T) {
		for _, row := range corpus.ReadRows(t, "../../../testdata/adversarial.txt")[:25] {
			got, err := countParts(t.Context(), []part{{Problem: classic(row[0]), weight: 1}}, 2)
			if strconv.FormatUint(got, 10) != row[1] || err != nil {
				t.Errorf("%s: got %d, %v; want %s", row[0], got, err, row[1])
			}
		}
	})
}

func TestDeadlinesStopEndlessCounts(t *testing.T) {
	for _, size := range []int{9, 12} {
		digits := make([]uint8, size*size)
		for digit := range size { // with every digit given, no symmetry helps
			digits[digit] = uint8(digit + 1)
		}
		b, _ := board.Classic(size)
		ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
		if _, err := Search(ctx, b.Problem(digits, nil), 0, nil); !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("size %d: got %v", size, err)
		}
		cancel()
	}
}

// The log says what a run of the tests has covered.
func TestKernelsInUse(t *testing.T) {
	var names []string
	for _, k := range lanes.Kernels {
		names = append(names, k.Name())
	}
	t.Logf("kernels: %s; vector lanes for variants: %v", strings.Join(names, ", "), vector.IsAvailable())
	if Kernel() != names[0] || names[len(names)-1] != "portable" {
		t.Errorf("the engine runs %s, and want the first of a list that ends with the portable one", Kernel())
	}
}

// Climb searches for the 9×9 inputs whose verdicts cost the engines most.
//
//	go run -C tools ./climb -for 10m -seed 1
//
// It changes a given at a time, and keeps a change that raises the cost or lowers
// it only a little. It prints its worst finds in the form of testdata/climbed.txt:
// the puzzle, its solutions up to 2, and the clause learner's conflicts.
package main

import (
	"cmp"
	"context"
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/solve/general"
	"github.com/sudoku/sudoku/internal/solve/lanes"
)

const (
	maxIdleSteps = 30_000 // steps without a new best that end a climb
	finds        = 20
	firstGivens  = 16
	// temperature is the share of its cost that a step may typically lose.
	temperature = 0.15
)

// input is a puzzle and what it costs.
type input struct {
	digits               [81]uint8
	solutions, conflicts int
}

// measure reports whether the lanes hand the input over. Their own budget bounds
// the cost of any that they do not.
func (in *input) measure() (handedOver bool) {
	p := board.Classic9().Problem(in.digits[:], nil)
	start := lanes.NodeOf(p)
	if lanes.Kernels[0].TryNode(&start, 2, new([81]byte)) != lanes.Unsettled {
		return false
	}
	in.solutions = 0
	in.conflicts, _ = general.Enumerate(context.Background(), p, func([]uint8) bool {
		in.solutions++
		return in.solutions < 2
	})
	return true
}

// mutate removes a given, adds one, or does both.
func (in *input) mutate(rng *rand.Rand) {
	kind := rng.IntN(3)
	if givens := in.givens(); kind != 0 && len(givens) > 0 {
		in.digits[givens[rng.IntN(len(givens))]] = 0
	}
	if kind != 1 {
		in.addGiven(rng)
	}
}

// addGiven sets a random cell to a random digit, unless that clashes.
func (in *input) addGiven(rng *rand.Rand) {
	cell, digit := rng.IntN(81), uint8(1+rng.IntN(9))
	if !slices.ContainsFunc(board.Classic9().Peers(cell), func(peer int) bool { return in.digits[peer] == digit }) {
		in.digits[cell] = digit
	}
}

func (in *input) givens() (cells []int) {
	for cell, digit := range in.digits {
		if digit != 0 {
			cells = append(cells, cell)
		}
	}
	return cells
}

// climb starts from a random input that is handed over, and returns the costliest
// that it meets.
func climb(rng *rand.Rand, deadline time.Time) (best input) {
	for !best.measure() {
		best = input{}
		for len(best.givens()) < firstGivens {
			best.addGiven(rng)
		}
	}
	current := best
	for idle := 0; idle < maxIdleSteps && time.Now().Before(deadline); idle++ {
		next := current
		for range 1 + rng.IntN(2) {
			next.mutate(rng)
		}
		if next == current || !next.measure() {
			continue
		}
		if math.Log(float64(next.conflicts+1)/float64(current.conflicts+1)) > -temperature*rng.ExpFloat64() {
			current = next
		}
		if current.conflicts > best.conflicts {
			best, idle = current, 0
		}
	}
	return best
}

func main() {
	duration := flag.Duration("for", time.Minute, "how long to climb")
	seed := flag.Uint64("seed", 1, "the seed")
	flag.Parse()

	rng, deadline := rand.New(rand.NewPCG(*seed, 0)), time.Now().Add(*duration)
	var peaks []input
	for time.Now().Before(deadline) {
		peaks = append(peaks, climb(rng, deadline))
	}
	slices.SortFunc(peaks, func(a, b input) int { return cmp.Compare(b.conflicts, a.conflicts) })
	for _, peak := range peaks[:min(finds, len(peaks))] {
		for _, digit := range peak.digits {
			fmt.Printf("%c", board.Symbol(int(digit)))
		}
		fmt.Println("", peak.solutions, peak.conflicts)
	}
}

package generate

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/canon"
	"github.com/sudoku/sudoku/explain"
	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/testkit/reference"
)

func TestPuzzlesAreUniqueSymmetricAndMinimal(t *testing.T) {
	orders := []Options{
		{}, {Rules: rules(4)}, {Rules: rules(6)}, {Rules: rules(6, sudoku.AntiKing())},
		{Rules: rules(5, sudoku.Boxes(1, 5)), Jigsaw: true},
	}
	for _, opts := range orders {
		for _, opts.Symmetry = range Symmetries() {
			for _, r := range take(t, 2, opts) {
				checkUnique(t, r)
				checkSymmetric(t, r.Puzzle.Givens, opts.Symmetry)
				checkMinimal(t, r.Puzzle, opts.Symmetry)
			}
		}
	}
}

func TestEveryRuleWorks(t *testing.T) {
	skipIfShort(t)
	for _, opts := range []Options{
		{Rules: rules(8, sudoku.Boxes(4, 2))},
		{Rules: rules(9, sudoku.Diagonals())},
		{Rules: rules(9, sudoku.Windoku())},
		{Rules: rules(9, sudoku.AntiKnight())},
		{Rules: rules(9, sudoku.AntiKing(), sudoku.Diagonals())},
		{Rules: rules(9, sudoku.Diagonals()), Jigsaw: true},
		{Rules: rules(12)},
	} {
		opts.MinClues = opts.Rules.Size() * opts.Rules.Size() * 2 / 5 // keeps the reference solver quick
		r := take(t, 1, opts)[0]
		checkUnique(t, r)
		keepsExtras := slices.Equal(r.Puzzle.Rules.Extras(), opts.Rules.Extras())
		if !keepsExtras || r.Puzzle.Rules.Equal(opts.Rules) == opts.Jigsaw {
			t.Errorf("asked for %v, got %v", opts.Rules, r.Puzzle.Rules)
		}
	}
}

func TestSolvedGridsOfManySizes(t *testing.T) {
	skipIfShort(t)
	orders := []Options{
		{Rules: rules(16, sudoku.Windoku())},
		{Rules: rules(16, sudoku.Diagonals())},
		{Rules: rules(7, sudoku.Boxes(1, 7))},
	}
	for _, size := range []int{4, 6, 8, 9, 10, 12, 15, 16, 20, 25} {
		orders = append(orders, Options{Rules: rules(size)})
	}
	for _, opts := range orders {
		opts.Solved = true
		r := take(t, 1, opts)[0]
		empty := board.Of(opts.Rules).Problem(nil, nil)
		if r.Puzzle.Givens != r.Solution || !reference.Solves(empty, r.Solution.Digits()) {
			t.Errorf("%v: got %v", opts.Rules, r.Puzzle.Givens)
		}
	}
}

func Test16x16EndsForManySeeds(t *testing.T) {
	skipIfShort(t)
	for seed := range uint64(25) {
		r := take(t, 1, Options{Seed: seed, Rules: rules(16), MinClues: 120})[0]
		got := must(sudoku.Solve(t.Context(), r.Puzzle))
		if got.Solution != r.Solution || r.Puzzle.Givens.Filled() != 120 {
			t.Errorf("seed %d: %v is %v", seed, r.Puzzle.Givens, got.Status)
		}
	}
}

func TestClues(t *testing.T) {
	for _, c := range []struct {
		opts    Options
		minimal bool
		counts  []int // that must all turn up
	}{
		{Options{MinClues: 24, MaxClues: 26}, true, []int{24, 25, 26}},
		{Options{MinClues: 22, MaxClues: 22}, true, []int{22}},
		{Options{MinClues: 30, MaxClues: 33}, false, []int{30, 31, 32, 33}},
		{Options{MinClues: 30, MaxClues: 34, Symmetry: Rotate90}, false, []int{32, 33}},
		{Options{MinClues: 80}, false, []int{80}},
		{Options{MinClues: 14, MaxClues: 15, Rules: rules(6)}, false, []int{14, 15}},
	} {
		var counts []int
		results := take(t, 30, c.opts)
		for _, r := range results {
			counts = append(counts, r.Puzzle.Givens.Filled())
		}
		if slices.Sort(counts); !slices.Equal(slices.Compact(counts), c.counts) {
			t.Errorf("%+v: got %v givens", c.opts, counts)
		}
		if checkUnique(t, results[0]); c.minimal {
			checkMinimal(t, results[0].Puzzle, None)
		}
	}
}

func TestDifficulty(t *testing.T) {
	skipIfShort(t)
	for _, c := range []struct {
		opts            Options
		lowest, highest float64
		minimal         bool
	}{
		{Options{Level: explain.Easy}, 1, 1.4, false},
		{Options{Level: explain.Easy, Symmetry: Rotate90}, 1, 1.4, false},
		{Options{Level: explain.Medium}, 1.5, 2.4, true},
		{Options{Level: explain.Hard, Symmetry: Rotate180}, 2.5, 4.1, true},
		{Options{Level: explain.Expert}, 4.2, 6.4, true},
		{Options{Level: explain.Diabolical}, 6.5, 8.9, true},
		{Options{MaxRating: 1}, 1, 1, false},
		{Options{MinRating: 4.2, MaxRating: 4.4, MinClues: 30}, 4.2, 4.4, false},
		{Options{Needs: explain.XWing}, 3.2, 3.2, true},
		{Options{Level: explain.Medium, Rules: rules(6)}, 1.5, 2.4, true},
		{Options{Level: explain.Medium, Rules: rules(12)}, 1.5, 2.4, false},
		{Options{Level: explain.Easy, Jigsaw: true}, 1, 1.4, false},
		{Options{Level: explain.Medium, Jigsaw: true}, 1.5, 2.4, false},
		{Options{Level: explain.Medium, Rules: rules(9, sudoku.AntiKnight())}, 1.5, 2.4, false},
		{Options{Level: explain.Medium, Jigsaw: true, Rules: rules(9, sudoku.Diagonals()), Seed: 3}, 1.5, 2.4, false},
	} {
		for i, r := range take(t, 2, c.opts) {
			rating := must(explain.Rate(t.Context(), r.Puzzle, explain.Options{}))
			needsOther := c.opts.Needs != 0 && rating.Hardest != c.opts.Needs
			if rating != r.Rating || rating.ER < c.lowest || rating.ER > c.highest || needsOther {
				t.Errorf("%+v: %v rates %v by %v, and claims %v",
					c.opts, r.Puzzle.Givens, rating.ER, rating.Hardest, r.Rating.ER)
			}
			if c.opts.Level == explain.Easy && r.Puzzle.Givens.Filled() < 32 {
				t.Errorf("%v has too few givens to be easy", r.Puzzle.Givens)
			}
			checkUnique(t, r)
			if checkSymmetric(t, r.Puzzle.Givens, c.opts.Symmetry); c.minimal && i == 0 {
				checkMinimal(t, r.Puzzle, c.opts.Symmetry)
			}
		}
	}
}

func TestPuzzlesNeedAPlayersTechnique(t *testing.T) {
	skipIfShort(t)
	for _, technique := range []explain.Technique{explain.WWing, explain.HiddenRectangle} {
		r := take(t, 1, Options{Needs: technique})[0]
		checkUnique(t, r)
		path := must(explain.Rate(t.Context(), r.Puzzle, explain.Options{Path: explain.PlayerPath}))
		if path.Hardest != technique || r.Rating != must(explain.Rate(t.Context(), r.Puzzle, explain.Options{})) {
			t.Errorf("%v: %v needs %v, and claims %+v", technique, r.Puzzle.Givens, path.Hardest, r.Rating)
		}
	}
}

// Random digging gives one such puzzle in thousands.
func TestRareOrdersAreReachedByClimbing(t *testing.T) {
	skipIfShort(t)
	sparse := take(t, 1, Options{MaxClues: 19})[0]
	if checkUnique(t, sparse); sparse.Puzzle.Givens.Filled() > 19 {
		t.Errorf("%v has more than 19 givens", sparse.Puzzle.Givens)
	}
	extreme := take(t, 1, Options{Level: explain.Extreme})[0]
	checkUnique(t, extreme)
	checkMinimal(t, extreme.Puzzle, None)
	if !must(explain.Rate(t.Context(), extreme.Puzzle, explain.Options{MaxRating: 8.9})).Exceeded {
		t.Errorf("%v is not extreme", extreme.Puzzle.Givens)
	}
}

func lines(results []Result) (text []string) {
	for _, r := range results {
		text = append(text, fmt.Sprint(r.Puzzle.Givens, r.Puzzle.Rules.Regions()))
	}
	return text
}

func TestOneSeedGivesOneRunOnAnyThreads(t *testing.T) {
	for n, opts := range map[int]Options{300: {}, 40: {Rules: rules(6), Jigsaw: true}, 3: {MaxClues: 21}} {
		want := lines(take(t, n, opts))
		opts.Threads = 3
		if got := lines(take(t, n, opts)); !slices.Equal(got, want) {
			t.Errorf("%+v differs from one thread", opts)
		}
		opts.Seed++
		if other := lines(take(t, 1, opts)); slices.Contains(want, other[0]) {
			t.Errorf("%+v repeats a puzzle of the seed before", opts)
		}
	}
}

// The counts of 4×4 classes and grids, and of 6×6 classes, are published ones.
func TestSmallGridsRunOutOfClassesAndThenOfPuzzles(t *testing.T) {
	skipIfShort(t)
	for _, c := range []struct {
		opts          Options
		classes, more int
	}{
		{Options{Rules: rules(4), Solved: true}, 2, 3},
		{Options{Rules: rules(4)}, 36, 3},
		{Options{Rules: rules(6), Solved: true}, 49, 0},
	} {
		var classes canon.Set
		for i, r := range take(t, c.classes+c.more, c.opts) {
			isNew := classes.Add(must(canon.ClassOf(t.Context(), r.Puzzle)))
			if isNew != (i < c.classes) || isNew == r.Isomorph {
				t.Fatalf("%v: puzzle %d is new: %t, and marked as an isomorph: %t", c.opts.Rules, i, isNew, r.Isomorph)
			}
		}
	}
	grids, yielded := map[sudoku.Grid]bool{}, 0
	for r, err := range Puzzles(t.Context(), Options{Rules: rules(4), Solved: true, Threads: 1}) {
		if err == nil {
			grids[r.Solution] = true
			yielded++
		} else if !errors.Is(err, ErrExhausted) {
			t.Fatal(err)
		}
	}
	if yielded != 288 || len(grids) != 288 {
		t.Errorf("got %d grids, %d of them different", yielded, len(grids))
	}
}

func TestImpossibleOrdersAreRefused(t *testing.T) {
	checkRefusals(t, map[string]Options{
		"at least 17":                {MaxClues: 16},
		"at least 8":                 {MaxClues: 7, Rules: rules(6)},
		"at least 15":                {MaxClues: 14, Rules: rules(16, sudoku.Diagonals())},
		"only 81 cells":              {MinClues: 82},
		"at least 30 and at most 20": {MinClues: 30, MaxClues: 20},
		"negative":                   {MinClues: -1},
		"rotate90 symmetry has 26":   {MinClues: 26, MaxClues: 27, Symmetry: Rotate90},
		"mirror symmetry has 11":     {MinClues: 11, MaxClues: 11, Symmetry: Mirror, Rules: rules(6)},
		"not a symmetry":             {Symmetry: 99},
		"solved grid":                {Solved: true, Level: explain.Hard},
		"5 to 4 is not a range":      {MinRating: 5, MaxRating: 4},
		"NaN":                        {MinRating: math.NaN()},
		"level easy rates":           {Level: explain.Easy, MinRating: 3},
		"Level(9)":                   {Level: 9},
		"x-wing rates 3.2":           {Level: explain.Expert, Needs: explain.XWing},
		"no puzzle rates 3.1":        {MinRating: 3.1, MaxRating: 3.1},
		"no puzzle rates 1.3 to 1.4": {MinRating: 1.3, MaxRating: 1.4},
		"needs common-peer":          {Needs: explain.CommonPeer},
		"w-wing rates 4.2":           {Needs: explain.WWing, Level: explain.Easy},
		"needs bug":                  {Needs: explain.BUG, Rules: rules(9, sudoku.AntiKing())},
		"no 4×4 puzzle rates":        {Level: explain.Hard, Rules: rules(4)},
		"no grid obeys":              {Rules: rules(4, sudoku.AntiKing())},
		"threads":                    {Threads: -1},
	})
}

// checkRefusals takes orders by a part of the error that each must get.
func checkRefusals(t *testing.T, orders map[string]Options) {
	t.Helper()
	for cause, opts := range orders {
		ctx, cancel := context.WithTimeout(t.Context(), 10*time.Second)
		if _, err := Puzzle(ctx, opts); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("want an error with %q, got %v", cause, err)
		}
		cancel()
	}
}

// Every 4×4 puzzle is an isomorph of a part of one of these two grids.
func TestHardest4x4(t *testing.T) {
	skipIfShort(t)
	hardest := 0.0
	for _, grid := range []string{"1234341221434321", "1234341223414123"} {
		for kept := range 1 << 16 {
			digits := must(sudoku.ParseGrid(grid)).Digits()
			for cell := range digits {
				digits[cell] *= uint8(kept >> cell & 1)
			}
			p := sudoku.Puzzle{Givens: sudoku.MustGrid(digits)}
			if rating, err := explain.Rate(t.Context(), p, explain.Options{}); err == nil {
				hardest = max(hardest, rating.ER)
			}
		}
	}
	if hardest != hardest4x4 {
		t.Errorf("the hardest rates %v", hardest)
	}
}

func TestADeadlineEndsAHopelessSearch(t *testing.T) {
	for _, opts := range []Options{
		{MaxClues: 17, MinRating: 11, Threads: 1},
		{MaxClues: 17, MinRating: 11, Threads: 3},
		{Pattern: strings.Repeat("x....", 15) + "x.x..."},
		{MinClues: 81, Level: explain.Hard},
		{Rules: rules(25), MaxClues: 100},
		{Rules: rules(4, sudoku.AntiKing()), Jigsaw: true},
	} {
		ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
		if _, err := Puzzle(ctx, opts); !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("%+v: got %v", opts, err)
		}
		cancel()
	}
}

func BenchmarkPuzzles(b *testing.B) {
	for _, level := range []explain.Level{0, explain.Easy, explain.Medium, explain.Hard, explain.Expert} {
		b.Run("level="+level.String(), func(b *testing.B) {
			for _, err := range Puzzles(b.Context(), Options{Level: level, Threads: 1}) {
				if err != nil {
					b.Fatal(err)
				}
				if !b.Loop() {
					break
				}
			}
		})
	}
}

package generate

import (
	"slices"
	"testing"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/canon"
	"github.com/sudoku/sudoku/explain"
	"github.com/sudoku/sudoku/internal/base/seeded"
	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/testkit/reference"
)

func TestBothProversGiveTheSameOutcome(t *testing.T) {
	for _, opts := range []Options{{}, {Symmetry: Rotate90}, {Symmetry: Diagonal, MinClues: 35}, {MaxClues: 21}} {
		var found [2][]match
		for i, p := range []prover{new(prover9), anyProver{}} {
			w := must(newOrder(opts)).newWorker()
			w.prover, w.batch = p, w.batch[:12]
			found[i] = w.runJob(t.Context(), 0).found
		}
		if len(found[0]) == 0 || !slices.Equal(found[0], found[1]) {
			t.Errorf("%+v: the jobs' lists of %d and %d puzzles differ", opts, len(found[0]), len(found[1]))
		}
	}
}

func TestFillBySolver(t *testing.T) {
	b := board.Of(rules(6, sudoku.Diagonals()))
	grids := map[string]bool{}
	for seed := range uint64(5) {
		grid := make([]uint8, b.Cells())
		filled, err := fillBySolver(t.Context(), b, grid, seeded.Stream(seed, 0))
		if !filled || !reference.Solves(b.Problem(nil, nil), grid) {
			t.Fatalf("got %v, %v", grid, err)
		}
		grids[string(grid)] = true
	}
	if len(grids) != 5 {
		t.Errorf("5 seeds gave %d grids", len(grids))
	}
}

func TestJigsawRegionsAreConnectedAndNotBoxes(t *testing.T) {
	for _, size := range []int{4, 5, 6, 7, 9, 10, 13, 16} {
		for seed := range uint64(3) {
			grid := make([]uint8, size*size)
			latin := board.New(must(board.BoxLayout(size, 1, size)))
			b := must(randomJigsaw(t.Context(), latin, grid, seeded.Stream(seed, 0)))
			if !b.IsJigsaw() || pieces(b) != size || !reference.Solves(b.Problem(nil, nil), grid) {
				t.Errorf("size %d, seed %d: regions %v, grid %v", size, seed, b.Regions(), grid)
			}
		}
	}
}

// pieces counts the connected pieces of all the regions.
func pieces(b *board.Board) (n int) {
	size, left := b.Size(), slices.Clone(b.Regions())
	var erase func(row, col, region int)
	erase = func(row, col, region int) {
		if min(row, col) >= 0 && max(row, col) < size && left[row*size+col] == region {
			left[row*size+col] = -1
			erase(row-1, col, region)
			erase(row+1, col, region)
			erase(row, col-1, region)
			erase(row, col+1, region)
		}
	}
	for cell := range left {
		if left[cell] >= 0 {
			erase(cell/size, cell%size, left[cell])
			n++
		}
	}
	return n
}

func keyOf(t *testing.T, p sudoku.Puzzle) uint64 {
	d := &draft{board: board.Of(p.Rules), givens: p.Givens.Digits(), clues: p.Givens.Filled()}
	return must(classKey(t.Context(), d))
}

func TestIsomorphsShareAKey(t *testing.T) {
	for _, opts := range []Options{{}, {MinClues: 70}, {Rules: rules(6)}, {Rules: rules(8)}} {
		for i, r := range take(t, 16, opts) {
			if isomorph := must(canon.Shuffle(r.Puzzle, uint64(i))); keyOf(t, isomorph) != keyOf(t, r.Puzzle) {
				t.Errorf("%v and %v have different keys", r.Puzzle.Givens, isomorph.Givens)
			}
		}
	}
}

func TestTurnedJigsawsShareAKey(t *testing.T) {
	for _, r := range take(t, 5, Options{Rules: rules(6), Jigsaw: true}) {
		for _, s := range Symmetries() {
			digits, regions := make([]uint8, 36), make([]int, 36)
			for cell, digit := range r.Puzzle.Givens.Digits() {
				digits[s.move(cell, 6)], regions[s.move(cell, 6)] = digit*3%7, r.Puzzle.Rules.Regions()[cell]
			}
			moved := sudoku.Puzzle{Givens: sudoku.MustGrid(digits), Rules: rules(6, sudoku.Regions(regions))}
			if keyOf(t, moved) != keyOf(t, r.Puzzle) {
				t.Errorf("%v changes the key of %v", s, r.Puzzle.Givens)
			}
		}
	}
}

func TestTheFingerprintTellsPuzzlesApart(t *testing.T) {
	w := must(newOrder(Options{Symmetry: Rotate90})).newWorker()
	keys := map[uint64]bool{}
	for job := range uint64(4) {
		for _, f := range w.runJob(t.Context(), job).found {
			keys[f.class] = true
		}
	}
	if len(keys) != 4*len(w.batch) {
		t.Errorf("%d puzzles have %d keys", 4*len(w.batch), len(keys))
	}
}

func TestSymmetryNamesRoundTrip(t *testing.T) {
	for _, want := range Symmetries() {
		var got Symmetry
		if err := got.UnmarshalText(must(want.MarshalText())); err != nil || got != want {
			t.Errorf("%v came back as %v, %v", want, got, err)
		}
	}
	if _, err := ParseSymmetry("rotate45"); err == nil {
		t.Error("rotate45 is a symmetry")
	}
}

func TestEveryAcceptedOrderHasAFloorInItsRange(t *testing.T) {
	random := seeded.Stream(1, 1)
	for range 1500 {
		size := []int{4, 6, 9, 9, 9, 16, 25}[random.IntN(7)]
		opts := Options{Rules: rules(size), Symmetry: Symmetry(random.IntN(6)), Level: explain.Level(random.IntN(2))}
		clues := random.IntN(size*size + 1)
		opts.MinClues, opts.MaxClues = clues*random.IntN(2), (clues+random.IntN(4))*random.IntN(2)
		if o, err := newOrder(opts); err == nil && (len(o.floors) == 0 || slices.Max(o.floors) > o.most) {
			t.Fatalf("%+v has the floors %v", opts, o.floors)
		}
	}
}

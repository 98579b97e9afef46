package clues

import (
	"slices"
	"testing"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/canon"
	"github.com/sudoku/sudoku/internal/base/seeded"
	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/rule"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// eachSheet calls a function with blank sheets of several sizes and symmetries.
func eachSheet(t *testing.T, visit func(*Sheet)) {
	for _, size := range []int{4, 6, 9} {
		b := must(board.Classic(size))
		grid := must(sudoku.SolveAny(t.Context(), sudoku.Puzzle{Rules: (*sudoku.Rules)(b)})).Solution
		images := []func(int) int{
			func(cell int) int { return cell },
			func(cell int) int { return size*size - 1 - cell },
			func(cell int) int { return cell%size*size + size - 1 - cell/size },
			func(cell int) int { return cell%size*size + cell/size },
		}
		for seed := range uint64(24) {
			solution := must(canon.Shuffle(sudoku.Puzzle{Givens: grid}, seed)).Givens.Digits()
			visit(&Sheet{Board: b, Solution: solution, Random: seeded.Stream(seed, 0), Image: images[seed%4], Kinds: 1})
		}
	}
}

// compile fails unless the clues are well formed and true of the solution.
func compile(t *testing.T, s *Sheet, groups ...Group) []board.Constraint {
	t.Helper()
	specs := slices.Concat(groups...)
	b, err := rule.Compile(s.Board.Size(), specs)
	if err != nil || !rule.Obeys(b, s.Solution) {
		t.Fatalf("%v are not true of %v: %v", specs, s.Solution, err)
	}
	for cell, digit := range s.Solution {
		if slices.ContainsFunc(b.Peers(cell), func(peer int) bool { return s.Solution[peer] == digit }) {
			t.Fatalf("%v forbid a repeat in %v", specs, s.Solution)
		}
	}
	return b.Clues()
}

func TestCompleteMarksAndSumsAreTrue(t *testing.T) {
	for _, lay := range []func(*Sheet) []Group{
		(*Sheet).Dots, (*Sheet).XVs, (*Sheet).Signs, (*Sheet).Sandwiches, (*Sheet).LittleKillers, (*Sheet).Parities,
	} {
		eachSheet(t, func(s *Sheet) {
			s.IsComplete = true
			if len(compile(t, s, lay(s)...)) == 0 && s.Board.Size() > 4 {
				t.Errorf("%v got no clue", s.Solution)
			}
		})
	}
}

func TestLinesNeitherMeetNorCross(t *testing.T) {
	lines := 0
	eachSheet(t, func(s *Sheet) {
		s.Kinds = 2
		size := s.Board.Size()
		// Places are in half cells, so that two steps that cross share their middle.
		taken := map[[2]int]bool{}
		take := func(a, b int) {
			middle := [2]int{a/size + b/size, a%size + b%size}
			if taken[middle] {
				t.Fatalf("lines meet between cells %d and %d of %v", a, b, s.Solution)
			}
			taken[middle] = true
		}
		for _, line := range compile(t, s, slices.Concat(s.Whispers(), s.Thermos(), s.Renbans(), s.Arrows())...) {
			lines++
			for i, cell := range line.Cells {
				take(cell, cell)
				if i > 0 {
					take(line.Cells[i-1], cell)
				}
			}
		}
	})
	if lines < 200 {
		t.Errorf("only %d lines were laid", lines)
	}
}

func TestCagesTileTheGridAsTheyAreCutAndJoined(t *testing.T) {
	eachSheet(t, func(s *Sheet) {
		cages := s.Cages()
		for range 4 {
			checkCages(t, s, compile(t, s, cages.Group()))
			open := make([]board.Digits, s.Board.Cells())
			open[s.Random.IntN(len(open))] = 3
			cages = cages.Split(open)
			cages, _ = cages.Merge(cages.Borders()[0])
		}
	})
}

func checkCages(t *testing.T, s *Sheet, cages []board.Constraint) {
	t.Helper()
	var all []int
	for _, cage := range cages {
		all = append(all, cage.Cells...)
		var image []int
		for _, cell := range cage.Cells {
			image = append(image, s.Image(cell))
		}
		slices.Sort(image)
		hasImage := slices.ContainsFunc(cages, func(c board.Constraint) bool { return slices.Equal(c.Cells, image) })
		if !hasImage || len(cage.Cells) > 5 || !isOnePiece(s, cage.Cells) {
			t.Fatalf("%v is a bad cage among %v", cage, cages)
		}
	}
	slices.Sort(all)
	if len(all) != s.Board.Cells() || len(slices.Compact(all)) != s.Board.Cells() {
		t.Fatalf("%v do not tile the grid", cages)
	}
}

func isOnePiece(s *Sheet, cells []int) bool {
	piece := cells[:1:1]
	for i := 0; i < len(piece); i++ {
		for _, other := range s.Board.Beside(piece[i]) {
			if slices.Contains(cells, other) && !slices.Contains(piece, other) {
				piece = append(piece, other)
			}
		}
	}
	return len(piece) == len(cells)
}

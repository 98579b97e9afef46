package ops

import (
	"math/big"
	"slices"
	"strings"
	"testing"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/explain"
	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/rule"
)

// The true candidates are held to a list of all the solutions. Those after singles must
// include them, and be tighter than they would be without the clues.
func TestCandidatesUnderClues(t *testing.T) {
	for _, tags := range []string{
		"cage=3:r1c1,r1c2", "thermo=r1c1,r2c1,r2c2,r3c2", "odd=r1c1 odd=r1c2 cage=7:r3c1,r4c1",
		"cage=3:r1c1,r1c2 cage=4:r2c1,r2c2", "cage=1:r1c1 cage=2:r2c3 cage=3:r3c2 cage=4:r4c4",
	} {
		b, err := rule.Text{Clues: tags}.Compile(4)
		if err != nil {
			t.Fatal(err)
		}
		var rec Record
		rec.Puzzle.Rules = (*sudoku.Rules)(b)
		want := make([]board.Digits, 16)
		for solution := range sudoku.Solutions(t.Context(), sudoku.Puzzle{Givens: sudoku.MustGrid(make([]uint8, 16))}) {
			for cell, digit := range solution.Digits() {
				if rule.Obeys(b, solution.Digits()) {
					want[cell] |= board.Only(int(digit))
				}
			}
		}
		exact, exactErr := (&Candidates{True: true}).Ask(t.Context(), &rec)
		loose, looseErr := new(Candidates).Ask(t.Context(), &rec)
		if want[0] == 0 {
			if exactErr != explain.ErrNoSolution || looseErr == nil && loose.Open == 0 {
				t.Errorf("%s has no solution, and got %v and %v", tags, exactErr, looseErr)
			}
			continue
		}
		if exactErr != nil || looseErr != nil || !slices.Equal(exact.Position.Candidates, want) {
			t.Fatalf("%s: %v, %v, %v", tags, exact.Candidates, exactErr, looseErr)
		}
		for cell, digits := range loose.Position.Candidates {
			if want[cell]&^digits != 0 || cell == 0 && digits.Len() == 4 {
				t.Errorf("%s: cell %d has %v, and its true candidates are %v", tags, cell, digits, want[cell])
			}
		}
	}
}

func TestSearchSpace(t *testing.T) {
	const norvigs = "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......"
	for text, want := range map[string]string{
		"1243342143122134":       "1",
		norvigs:                  "462838344192" + strings.Repeat("0", 27), // as in Peter Norvig's essay
		strings.Repeat(".", 625): new(big.Int).Exp(big.NewInt(25), big.NewInt(625), nil).String(),
	} {
		var rec Record
		rec.Puzzle.Givens, _ = sudoku.ParseGrid(text)
		if a, err := new(Candidates).Ask(t.Context(), &rec); a.SearchSpace != want {
			t.Errorf("%s: got %s, %v; want %s", text, a.SearchSpace, err, want)
		}
	}
}

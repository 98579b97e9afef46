package check

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/format"
	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/testkit/corpus"
	"github.com/sudoku/sudoku/internal/testkit/reference"
)

const (
	top1Solved = "417369825632158947958724316825437169791586432346912758289643571573291684164875293"

	// twoWays has two solutions, which swap the digits of its four blanks.
	twoWays = "41736982563215894795872431682543716979158643234691275828964357157.29168.16.87529."
)

func read(t *testing.T, text string) *format.Record {
	t.Helper()
	rec, err := format.NewReader(strings.NewReader(text)).Read()
	if err != nil {
		t.Fatal(err)
	}
	return &rec
}

func report(t *testing.T, rec *format.Record, opts Options) Report {
	t.Helper()
	opts.Solution, opts.SolutionErr, opts.Entries, opts.Marks = rec.Solution, rec.SolutionErr, rec.Entries, rec.Marks
	for digit := range rec.Puzzle.Size() {
		opts.Symbols = append(opts.Symbols, rec.Alphabet.Symbol(digit+1))
	}
	r, err := Puzzle(t.Context(), rec.Puzzle, opts)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// solutions returns up to most solutions, by the plain solver.
func solutions(p sudoku.Puzzle, most int) (all [][]uint8) {
	problem, _ := board.ProblemOf(p)
	for digits := range reference.Solutions(problem) {
		if all = append(all, slices.Clone(digits)); len(all) == most {
			break
		}
	}
	return all
}

func repaired(p sudoku.Puzzle, r Report) sudoku.Puzzle {
	for _, clue := range r.Repair {
		p.Givens = p.Givens.With(clue.Cell.Row, clue.Cell.Col, clue.Digit)
	}
	return p
}

// minimalPuzzles are minimal by the plain solver, in two sizes and with other rules.
func minimalPuzzles(t *testing.T) (puzzles []sudoku.Puzzle) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, text := range []string{corpus.Euler1, "1234" + strings.Repeat(".", 32),
		"1" + strings.Repeat(".", 35) + " rules=diagonal"} {
		p := read(t, text).Puzzle
		p.Givens = sudoku.MustGrid(solutions(p, 1)[0])
		for _, cell := range random.Perm(p.Size() * p.Size()) {
			fewer := p
			if fewer.Givens = p.Givens.With(cell/p.Size(), cell%p.Size(), 0); len(solutions(fewer, 2)) == 1 {
				p = fewer
			}
		}
		puzzles = append(puzzles, p)
	}
	return puzzles
}

func givenCells(g sudoku.Grid) (cells []sudoku.Cell) {
	for cell, digit := range g.Digits() {
		if digit != 0 {
			cells = append(cells, sudoku.Cell{Row: cell / g.Size(), Col: cell % g.Size()})
		}
	}
	return cells
}

func TestClueLostInCopying(t *testing.T) {
	for _, whole := range minimalPuzzles(t) {
		for _, lost := range givenCells(whole.Givens) {
			p := whole
			p.Givens = p.Givens.With(lost.Row, lost.Col, 0)
			const limit = 40
			r, all := report(t, &format.Record{Puzzle: p}, Options{Limit: limit}), solutions(p, limit)
			if r.Verdict != Multiple || r.Count != uint64(len(all)) || r.Exact != (len(all) < limit) ||
				!slices.Contains(r.Cells, lost) {
				t.Fatalf("%v has %d solutions, and got %+v", p.Givens, len(all), r)
			}
			if len(r.Repair) != 1 || len(solutions(repaired(p, r), 2)) != 1 {
				t.Errorf("%v is not settled by %v", p.Givens, r.Repair)
			}
			for cell := range all[0] {
				varies := slices.ContainsFunc(all, func(s []uint8) bool { return s[cell] != all[0][cell] })
				if named := slices.Contains(r.Cells, sudoku.Cell{Row: cell / p.Size(),
					Col: cell % p.Size()}); named != varies && (varies || r.Exact) {
					t.Errorf("%v: cell %d varies: %v; is named: %v", p.Givens, cell, varies, named)
				}
			}
		}
	}
}

func TestAlmostNoClues(t *testing.T) {
	for _, text := range []string{strings.Repeat(".", 81), corpus.Hard1, "1" + strings.Repeat(".", 15)} {
		rec := read(t, text)
		r := report(t, rec, Options{})
		if result, _ := sudoku.Solve(t.Context(), repaired(rec.Puzzle, r)); r.Verdict != Multiple ||
			result.Status != sudoku.Unique {
			t.Errorf("%s got %+v", text, r)
		}
	}
}

func TestLabelIsOneOfTwo(t *testing.T) {
	p := read(t, twoWays).Puzzle
	labels := solutions(p, 3)
	for _, label := range labels {
		r := report(t, &format.Record{Puzzle: p, Solution: sudoku.MustGrid(label)}, Options{})
		if r.Verdict != Multiple || r.Count != 2 || len(r.Cells) != 4 ||
			!strings.Contains(r.Fault, "only one of them") ||
			!slices.EqualFunc(solutions(repaired(p, r), 2), [][]uint8{label}, slices.Equal) {
			t.Errorf("got %+v", r)
		}
	}
}

func TestMistypedGiven(t *testing.T) {
	for _, whole := range minimalPuzzles(t) {
		solution := sudoku.MustGrid(solutions(whole, 1)[0])
		tried := 0
		for cell, digit := range solution.Digits() {
			row, col, p := cell/whole.Size(), cell%whole.Size(), whole
			p.Givens = p.Givens.With(row, col, int(digit)%p.Size()+1)
			if _, _, clashes := p.Clash(); clashes || whole.Givens.At(row, col) != 0 || tried == 4 {
				continue
			}
			tried++
			r := report(t, &format.Record{Puzzle: p, Solution: solution}, Options{})
			if r.Verdict != NoSolution || len(r.Repair) != 1 || repaired(p, r).Givens.At(row, col) != int(digit) {
				t.Fatalf("%v got %+v", p.Givens, r)
			}
			checkConflict(t, p, r.Cells)
		}
		if tried == 0 {
			t.Errorf("no given could be added to %v", whole.Givens)
		}
	}
}

// checkConflict holds some givens to having no solution, and to each being needed for that.
func checkConflict(t *testing.T, p sudoku.Puzzle, cells []sudoku.Cell) {
	t.Helper()
	for _, cell := range givenCells(p.Givens) {
		if !slices.Contains(cells, cell) {
			p.Givens = p.Givens.With(cell.Row, cell.Col, 0)
		}
	}
	if count, _ := sudoku.Count(t.Context(), p, 1); count != 0 {
		t.Errorf("%v is no conflict", p.Givens)
	}
	for _, cell := range cells {
		fewer := p
		fewer.Givens = p.Givens.With(cell.Row, cell.Col, 0)
		if result, _ := sudoku.SolveAny(t.Context(), fewer); result.Solution.IsZero() {
			t.Errorf("%v is a conflict without %v", p.Givens, cell)
		}
	}
}

func TestFaultsAreNamed(t *testing.T) {
	top1 := corpus.Top1
	swapped := top1Solved[:1] + "71" + top1Solved[3:]
	object := func(key, value string) string { return `{"puzzle":"` + top1 + `","` + key + `":"` + value + `"}` }
	for _, c := range []struct {
		text    string
		verdict Verdict
		fault   string
	}{
		{top1 + " " + top1Solved, OK, ""},
		{object("state", "417"+top1[3:]), OK, ""},
		{"44" + top1[2:], NoSolution, "r1c1 and r1c2 both hold 4; with r1c2=1 instead"},
		{"11" + top1Solved[2:], NoSolution, "r1c1 and r1c2 both hold 1; with r1c1=4 instead"},
		{"123" + strings.Repeat(".", 78), Multiple, "at least 1000 solutions"},
		{"1...........1" + strings.Repeat(".", 11) + "234" + strings.Repeat(".", 45) + "98765432.", NoSolution,
			"these 5 givens cannot all be right: r1c1 r2c4 r3c7 r3c8 r3c9"},
		{"........." + strings.Repeat("123456789", 80), NoSolution,
			"the candidates of these cells cannot all be right: r1c1"},
		{top1 + " " + swapped, WrongSolution, "it differs from the true one at r1c2 r1c3"},
		{top1 + " 5" + top1Solved[1:], WrongSolution, "the solution has 5 at r1c1, where 4 is given"},
		{object("solution", top1Solved[:80]+"."), WrongSolution, "a blank at r9c9"},
		{object("solution", "4.1737E+80"), WrongSolution, "scientific notation"},
		{object("state", "419"+top1[3:]), WrongEntry, "the puzzle is sound; the player went wrong at r1c3=9"},
		{object("marks", "4 16 29 "+strings.Repeat(". ", 78)), WrongMarks, "lack the right digit at r1c3"},
		{"AA" + strings.Repeat(".", 253) + "P", NoSolution, "both hold A"},
	} {
		if r := report(t, read(t, c.text), Options{}); r.Verdict != c.verdict || !strings.Contains(r.Fault, c.fault) {
			t.Errorf("%s\ngot %s: %s\nwant %s: %s", c.text, r.Verdict, r.Fault, c.verdict, c.fault)
		}
	}
}

func TestMinimal(t *testing.T) {
	for _, p := range minimalPuzzles(t) {
		if r := report(t, &format.Record{Puzzle: p}, Options{Minimal: true}); r.Verdict != OK {
			t.Errorf("%v got %+v", p.Givens, r)
		}
		for col, digit := range solutions(p, 1)[0][:p.Size()] {
			p.Givens = p.Givens.With(0, col, int(digit))
		}
		spare := slices.DeleteFunc(givenCells(p.Givens), func(c sudoku.Cell) bool {
			return len(solutions(sudoku.Puzzle{Givens: p.Givens.With(c.Row, c.Col, 0), Rules: p.Rules}, 2)) > 1
		})
		if r := report(t, &format.Record{Puzzle: p}, Options{Minimal: true}); r.Verdict != NotMinimal ||
			!slices.Equal(r.Cells, spare) {
			t.Errorf("%v can spare %v, and got %+v", p.Givens, spare, r)
		}
	}
}

func TestVerdictOutlivesTheSearchForItsPlace(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	statuses := map[string]sudoku.Status{corpus.Impossible: sudoku.NoSolution, corpus.Hard1: sudoku.Multiple}
	for text, status := range statuses {
		r, err := Solved(ctx, read(t, text).Puzzle, sudoku.Result{Status: status}, Options{})
		if err != nil || string(r.Verdict) != status.String() || !r.Partial || !strings.Contains(r.Fault, "partial") {
			t.Errorf("got %+v and %v", r, err)
		}
	}
}

func TestPartsOfAnotherSizeAreRefused(t *testing.T) {
	p, large := sudoku.Puzzle{Givens: grid("12.. 3..2 .14. 4..1")}, grid(strings.Repeat("1.......2", 9))
	for _, opts := range []Options{{Solution: large}, {Entries: large}} {
		if _, err := Puzzle(t.Context(), p, opts); err == nil || !strings.Contains(err.Error(), "are 9×9") {
			t.Errorf("got %v", err)
		}
	}
}

func TestFaultsUseTheSymbols(t *testing.T) {
	p := sudoku.Puzzle{Givens: grid("22.. .... .... ....")}
	r, err := Puzzle(t.Context(), p, Options{Symbols: []string{"♠", "♥", "♦", "♣"}})
	if want := "r1c1 and r1c2 both hold ♥"; err != nil || r.Fault != want {
		t.Errorf("got %q, %v; want %q", r.Fault, err, want)
	}
}

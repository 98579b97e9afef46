package format_test

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/format"
	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/codec/clues"
	"github.com/sudoku/sudoku/internal/rule"
	"github.com/sudoku/sudoku/internal/testkit/reference"
)

// setter makes random puzzles whose clues fit a solution.
type setter struct {
	*rand.Rand
	clues.Draft
	solution []uint8
}

// newSetter picks a size, a layout and a solution that obeys any extras among some kinds.
func newSetter(seed int, kinds ...*rule.Kind) *setter {
	s := &setter{Rand: rand.New(rand.NewPCG(uint64(seed), 15))}
	for s.solution == nil {
		s.Draft = clues.Draft{Size: []int{9, 9, 6, 6, 4, 12}[s.IntN(6)]}
		switch rows := board.OrdinaryBoxRows(s.Size); s.IntN(6) {
		case 0:
			s.Specs = append(s.Specs, rule.Boxes(s.Size/rows, rows))
		case 1:
			regions, _ := board.OrdinaryLayout(s.Size)
			cols := s.Size / rows
			first, second := cols-1, (rows-1)*s.Size+cols
			regions[first], regions[second] = regions[second], regions[first]
			s.Specs = append(s.Specs, rule.Regions(regions))
		}
		for _, k := range kinds {
			if k.IsExtra() {
				s.Add(k, nil)
			}
		}
		rules, err := s.Rules()
		if err != nil || s.Size > 6 && len(s.Specs) > 1 || s.Size > 9 && len(s.Specs) > 0 {
			continue // it could be slow to fill
		}
		givens := make([]uint8, s.Size*s.Size)
		givens[s.IntN(len(givens))] = uint8(1 + s.IntN(s.Size))
		puzzle := sudoku.Puzzle{Givens: sudoku.MustGrid(givens), Rules: rules}
		result, _ := sudoku.SolveAny(context.Background(), puzzle)
		if !result.Solution.IsZero() {
			s.solution = result.Solution.Digits()
		}
	}
	return s
}

// addClue tries random cells and values until they make a clue that the solution obeys.
func (s *setter) addClue(k *rule.Kind) {
	for range 2000 {
		values := make([]int, k.Values.Least+s.IntN(min(k.Values.Most, 3)-k.Values.Least+1))
		for i := range values {
			values[i] = s.IntN([]int{4, s.Size + 1, 4 * s.Size}[s.IntN(3)])
		}
		specs := append(slices.Clip(s.Specs), k.New(s.cellsFor(k), values...))
		b, err := rule.Compile(s.Size, specs)
		if err == nil && rule.Obeys(b, s.solution) && reference.Solves(b.Problem(nil, nil), s.solution) {
			s.Specs = specs
			return
		}
	}
}

func (s *setter) cellsFor(k *rule.Kind) []rule.Place {
	at := clues.PlaceOf(s.IntN(s.Size*s.Size), s.Size)
	switch {
	case k.IsOutside:
		down, right := s.IntN(3)-1, 1-2*s.IntN(2)
		if s.IntN(2) == 0 {
			down, right = right, down
		}
		back := s.Ray(at, -down, -right)
		return s.Ray(back[len(back)-1], down, right)
	case k == rule.Quad:
		row, col := at.Row, at.Col
		return []rule.Place{at, {Row: row, Col: col + 1}, {Row: row + 1, Col: col}, {Row: row + 1, Col: col + 1}}
	}
	cells := []rule.Place{at}
	for length := min(k.Cells.Least+s.IntN(5), k.Cells.Most); len(cells) < length; {
		at = rule.Place{Row: at.Row + s.IntN(3) - 1, Col: at.Col + s.IntN(3) - 1}
		cells = append(cells, at)
	}
	if len(cells) > 2 && s.IntN(4) == 0 {
		cells = append(cells, cells[0]) // a loop
	}
	return cells
}

// addCages covers the grid with cages of two cells or more, as far as it can.
func (s *setter) addCages() {
	isCaged := make([]bool, len(s.solution))
	for cell := range isCaged {
		var cells []rule.Place
		var digits board.Digits
		for at := clues.PlaceOf(cell, s.Size); s.CheckCell(at) == nil && len(cells) < 2+cell%2; at.Col++ {
			next := at.Row*s.Size + at.Col
			if isCaged[next] {
				break
			}
			isCaged[next], cells = true, append(cells, at)
			digits |= board.Only(int(s.solution[next]))
		}
		if cells != nil {
			s.Add(rule.Cage, cells, digits.Sum())
		}
	}
}

// record blanks a cell of each clue and all of three digits, so that the clues matter.
func (s *setter) record(t *testing.T) (rec format.Record) {
	b, err := rule.Compile(s.Size, s.Specs)
	if err != nil {
		t.Fatal(err)
	}
	givens, blanked := slices.Clone(s.solution), s.Perm(s.Size)[:3]
	for cell, digit := range givens {
		isInClue := slices.ContainsFunc(b.Clues(), func(c board.Constraint) bool { return c.Cells[0] == cell })
		if isInClue || slices.Contains(blanked, int(digit)-1) || s.IntN(s.Size) < 2 {
			givens[cell] = 0
		}
	}
	rec.Puzzle = sudoku.Puzzle{Givens: sudoku.MustGrid(givens), Rules: (*sudoku.Rules)(b)}
	return rec
}

// randomVariant returns a puzzle with a kind, and often with a kind of clue besides.
func randomVariant(t *testing.T, seed int, k *rule.Kind) format.Record {
	s := newSetter(seed, k)
	other := rule.Kinds()[s.IntN(len(rule.Kinds()))]
	if k.IsExtra() && s.IntN(2) == 0 {
		other = []*rule.Kind{rule.WhiteDot, rule.BlackDot, rule.X}[s.IntN(3)]
	}
	for _, kind := range []*rule.Kind{k, k, other}[:2+seed%2] {
		if !kind.IsExtra() {
			s.addClue(kind)
		}
	}
	return s.record(t)
}

// readsBack reports whether a format holds a puzzle. What it wrote must read as the same
// puzzle, or where it had to restate a clue, as one with the same solutions.
func readsBack(t *testing.T, f format.Format, want format.Record) (isHeld bool) {
	t.Helper()
	text, written, err := write(f, []format.Record{want})
	if err != nil {
		t.Fatal(err)
	}
	if written == nil {
		return false
	}
	got := readText(text)
	if len(got) != 1 || got[0].err != nil || got[0].Unread() != want.Unread() {
		t.Fatalf("%v\nas %s is %sand reads as %s", want, f, text, listing(got))
	}
	if got[0].String() == want.String() {
		return true
	}
	const limit = 1 << 16
	gotSolutions, wantSolutions := solutionsUpTo(t, got[0].Record, limit), solutionsUpTo(t, want, limit)
	slices.Sort(gotSolutions)
	slices.Sort(wantSolutions)
	if !slices.Equal(gotSolutions, wantSolutions) {
		t.Fatalf("%v has %d solutions\nas %s is %sand reads as %v, with %d",
			want, len(wantSolutions), f, text, got[0], len(gotSolutions))
	}
	return true
}

// taughtKinds are those that the formats have been taught. They must refuse any other.
var taughtKinds = strings.Fields(`
	all-black-dots all-dots all-white-dots all-xv allowed antiking antiknight arrow between black-dot cage clone
	column-index diagonal disjoint double-arrow entropic even extra-region falling-diagonal greater little-killer
	maximum minimum modular nonconsecutive odd palindrome quad region-sum renban rising-diagonal row-index
	sandwich skyscraper slow-thermo sum thermo v whisper white-dot windoku x x-sum zipper`)

func TestEveryKindReadsBack(t *testing.T) {
	neverHeld := map[format.Format][]*rule.Kind{format.ISS: {rule.SlowThermo, rule.AllBlackDots}}
	for i, k := range rule.Kinds() {
		isHeld := map[format.Format]bool{}
		for round := range rounds(12) {
			rec := randomVariant(t, 100*i+round, k)
			hasKind := clues.Has(board.Of(rec.Puzzle.Rules), k)
			for _, f := range []format.Format{format.ISS, format.SudokuPad, format.IPuz, format.Solo} {
				isHeld[f] = readsBack(t, f, rec) && hasKind || isHeld[f]
			}
		}
		for _, f := range []format.Format{format.ISS, format.SudokuPad} {
			mustHold := slices.Contains(taughtKinds, k.Name) && !slices.Contains(neverHeld[f], k)
			if !testing.Short() && isHeld[f] != mustHold {
				t.Errorf("%s: whether it held %s is %v", f, k.Name, isHeld[f])
			}
		}
	}
}

func TestKillersReadBack(t *testing.T) {
	held := map[format.Format]int{}
	formats := []format.Format{
		format.Killer, format.JSudoku, format.Solo, format.IPuz, format.ISSLink, format.FPuzzlesJSON,
	}
	for seed := range 30 {
		s := newSetter(seed, []*rule.Kind{rule.Cage, rule.Diagonal}[seed%2])
		s.addCages()
		rec := s.record(t)
		if seed%3 > 0 {
			rec.Puzzle.Givens = sudoku.MustGrid(make([]uint8, len(s.solution)))
		}
		for _, f := range formats {
			if readsBack(t, f, rec) {
				held[f]++
			}
		}
	}
	if len(held) != len(formats) {
		t.Errorf("some formats held no killer: %v", held)
	}
}

func TestASumAlongADiagonalBecomesALittleKiller(t *testing.T) {
	if !readsBack(t, format.FPuzzles, readText(blank4 + " sum=4:r3c1,r2c2,r1c3")[0].Record) {
		t.Error("the sum was refused")
	}
}

func TestCandidatesBecomeAllowedDigits(t *testing.T) {
	s := newSetter(1)
	rec := s.record(t)
	sets := make([]board.Digits, len(s.solution))
	for cell, digit := range s.solution {
		sets[cell] = board.Only(int(digit)) | board.Digits(s.Uint32()|s.Uint32())&board.UpTo(s.Size)
	}
	rec.Puzzle.Candidates = sudoku.Candidates(board.Pack(sets))
	if !readsBack(t, format.ISS, rec) || !readsBack(t, format.FPuzzles, rec) {
		t.Error("the candidates were refused")
	}
}

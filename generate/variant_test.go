package generate

import (
	"fmt"
	"slices"
	"testing"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/explain"
	"github.com/sudoku/sudoku/grade"
	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/rule"
	"github.com/sudoku/sudoku/internal/solve/general"
)

// kindsOf names the constraints that each variant may make.
var kindsOf = map[Variant][]string{
	Killer: {"cage"}, Thermo: {"thermo"}, Arrow: {"arrow"}, Kropki: {"white-dot", "black-dot", "all-dots"},
	XV: {"x", "v", "all-xv"}, Greater: {"greater"}, Sandwich: {"sandwich"}, LittleKiller: {"little-killer"},
	Whisper: {"whisper"}, Renban: {"renban"}, OddEven: {"odd", "even"},
}

// countByClauses counts up to two solutions with the clause learner, which shares no
// deduction with the steps that made the puzzle.
func countByClauses(t *testing.T, p sudoku.Puzzle) (count int) {
	must(general.Enumerate(t.Context(), must(board.ProblemOf(p)), func([]uint8) bool {
		count++
		return count < 2
	}))
	return count
}

func without(p sudoku.Puzzle, variants ...Variant) sudoku.Puzzle {
	p.Rules = rules(p.Size(), slices.DeleteFunc(p.Rules.Constraints(), func(c sudoku.Constraint) bool {
		return slices.ContainsFunc(variants, func(v Variant) bool { return slices.Contains(kindsOf[v], c.Kind()) })
	})...)
	return p
}

func checkVariant(t *testing.T, opts Options) Result {
	t.Helper()
	r := take(t, 1, opts)[0]
	p, name := r.Puzzle, fmt.Sprint(opts.Variants, r.Puzzle.Givens, r.Puzzle.Rules.Constraints())
	if !rule.Obeys(board.Of(p.Rules), r.Solution.Digits()) || countByClauses(t, p) != 1 {
		t.Fatalf("%s does not have just the solution %v", name, r.Solution)
	}
	if countByClauses(t, without(p, opts.Variants...)) == 1 {
		t.Errorf("%s does not need its clues", name)
	}
	for _, v := range opts.Variants {
		less := without(p, v)
		if less.Rules.Equal(p.Rules) || len(opts.Variants) <= mostCheckedKinds && countByClauses(t, less) == 1 {
			t.Errorf("%s does not need %v", name, v)
		}
	}
	level := must(explain.Rate(t.Context(), p, explain.Options{})).Level
	if opts.Level != 0 && level != opts.Level || opts.Level == 0 && level > explain.Hard {
		t.Errorf("%s is %v, and the order is %v", name, level, opts.Level)
	}
	checkSymmetric(t, p.Givens, opts.Symmetry)
	return r
}

func TestEveryVariantIsMadeToOrder(t *testing.T) {
	for _, v := range Variants() {
		checkVariant(t, Options{Variants: []Variant{v}, Rules: rules(4)})
		checkVariant(t, Options{Variants: []Variant{v}, Rules: rules(6), Level: explain.Easy, Symmetry: Mirror})
		checkVariant(t, Options{Variants: []Variant{v}, Rules: rules(6), Level: explain.Medium})
		if !testing.Short() {
			checkVariant(t, Options{Variants: []Variant{v}, Level: explain.Medium})
		}
	}
}

func TestVariantsGoWithOtherOptions(t *testing.T) {
	six := rules(6)
	for _, opts := range []Options{
		{Variants: []Variant{Killer, Thermo}, Rules: six},
		{Variants: []Variant{Arrow, Kropki, Sandwich}, Rules: six, Level: explain.Medium},
		{Variants: Variants(), Rules: rules(8)},
		{Variants: []Variant{Killer}, Rules: rules(5, sudoku.Boxes(1, 5)), Jigsaw: true},
		{Variants: []Variant{Renban}, Rules: rules(6, sudoku.Diagonals()), Level: explain.Hard},
	} {
		checkVariant(t, opts)
	}
	r := checkVariant(t, Options{Variants: []Variant{Thermo}, Rules: six, MinClues: 7, MaxClues: 7})
	if r.Puzzle.Givens.Filled() != 7 {
		t.Errorf("%v does not have 7 givens", r.Puzzle.Givens)
	}
	r = checkVariant(t, Options{Variants: []Variant{Killer}, Rules: six, MinMinutes: 2, MaxMinutes: 4})
	if minutes := must(grade.Puzzle(t.Context(), r.Puzzle)).Minutes; minutes < 2 || minutes > 4 {
		t.Errorf("got %v minutes, want 2 to 4", minutes)
	}
}

func TestKillersNeedNoGivensFromMediumUp(t *testing.T) {
	for _, opts := range []Options{
		{Level: explain.Medium, Symmetry: Rotate180},
		{Level: explain.Medium, Symmetry: Rotate90},
		{Level: explain.Hard},
	} {
		opts.Variants = []Variant{Killer}
		if r := checkVariant(t, opts); r.Puzzle.Givens.Filled() != 0 {
			t.Errorf("%+v: got the givens %v", opts, r.Puzzle.Givens)
		}
	}
}

func TestOneSeedGivesOneRunOfVariants(t *testing.T) {
	run := func(threads int, variants ...Variant) (text []string) {
		for _, r := range take(t, 6, Options{Variants: variants, Rules: rules(6), Threads: threads}) {
			text = append(text, fmt.Sprint(r.Puzzle.Givens, r.Puzzle.Rules.Constraints()))
		}
		return text
	}
	if !slices.Equal(run(1, Killer, XV), run(3, XV, Killer, XV)) {
		t.Error("the runs differ")
	}
}

func TestTurnedVariantsShareAKey(t *testing.T) {
	keys := map[uint64]bool{}
	results := take(t, 4, Options{Variants: []Variant{Killer}, Rules: rules(4)})
	for _, r := range results {
		for _, s := range Symmetries() {
			var specs []rule.Spec
			for _, c := range board.Of(r.Puzzle.Rules).Clues() {
				c.Cells = slices.Clone(c.Cells)
				for i, cell := range c.Cells {
					c.Cells[i] = s.move(cell, 4)
				}
				specs = append(specs, rule.SpecOf(board.Of(r.Puzzle.Rules), c))
			}
			d := newDraft(must(rule.Compile(4, specs)))
			for cell, digit := range r.Solution.Digits() {
				d.solution[s.move(cell, 4)] = digit
			}
			keys[cluesKey(d)] = true
		}
	}
	if len(keys) != len(results) {
		t.Errorf("%d puzzles have %d keys", len(results), len(keys))
	}
}

func TestRulesWithMeaningsAreObeyed(t *testing.T) {
	for _, tag := range []string{"nonconsecutive", "thermo=r1c1-r1c4"} {
		for _, jigsaw := range []bool{false, true} {
			r := take(t, 1, Options{Rules: rules(6, must(sudoku.ParseConstraint(tag))), Jigsaw: jigsaw})[0]
			if !rule.Obeys(board.Of(r.Puzzle.Rules), r.Solution.Digits()) || countByClauses(t, r.Puzzle) != 1 {
				t.Errorf("%s: %v does not have just the solution %v", tag, r.Puzzle.Givens, r.Solution)
			}
		}
	}
}

func TestMinimizeKeepsCluesAndLeansOnThem(t *testing.T) {
	made := take(t, 1, Options{Variants: []Variant{Thermo}, Rules: rules(6)})[0]
	full := sudoku.Puzzle{Givens: made.Solution, Rules: made.Puzzle.Rules}
	p := must(Minimize(t.Context(), full, MinimizeOptions{})).Puzzle
	if !p.Rules.Equal(made.Puzzle.Rules) || countByClauses(t, p) != 1 {
		t.Fatalf("got %v under %v", p.Givens, p.Rules)
	}
	for cell, digit := range p.Givens.Digits() {
		less := sudoku.Puzzle{Givens: p.Givens.With(cell/6, cell%6, 0), Rules: p.Rules}
		if digit != 0 && countByClauses(t, less) == 1 {
			t.Errorf("%v does not need cell %d", p.Givens, cell)
		}
	}
}

func TestTheTechniquesOfVariantsCanBeOrdered(t *testing.T) {
	killer, thermo := []Variant{Killer}, []Variant{Thermo}
	for _, opts := range []Options{
		{Needs: explain.Leftovers, Jigsaw: true},
		{Needs: explain.ClueLimits, Variants: thermo, Level: explain.Easy},
		{Needs: explain.ClueCandidates, Variants: thermo},
		{Needs: explain.InniesOuties, Variants: killer},
		{Needs: explain.ClueChains, Variants: thermo},
	} {
		opts.Rules = rules(6)
		p := take(t, 1, opts)[0].Puzzle
		got := must(explain.Rate(t.Context(), p, explain.Options{Path: explain.PlayerPath}))
		if got.Hardest != opts.Needs {
			t.Errorf("asked for %v, got %v", opts.Needs, got.Hardest)
		}
	}
	for _, rating := range []float64{1.4, 2.4} { // no classic technique has these
		r := checkVariant(t, Options{Variants: killer, Rules: rules(6), MinRating: rating, MaxRating: rating})
		if r.Rating.ER != rating {
			t.Errorf("asked for %v, got %v", rating, r.Rating.ER)
		}
	}
}

func TestImpossibleVariantsAreRefused(t *testing.T) {
	killer := []Variant{Killer}
	checkRefusals(t, map[string]Options{
		"unknown variant":     {Variants: []Variant{"samurai"}},
		"solved grid":         {Variants: killer, Solved: true},
		"a pattern does not":  {Variants: killer, Pattern: sixBySix},
		"have clues already":  {Variants: killer, Rules: rules(9, must(sudoku.ParseConstraint("odd=r1c1")))},
		"needs bug":           {Variants: killer, Needs: explain.BUG},
		"needs nishio":        {Variants: killer, Needs: explain.Nishio},
		"no puzzle rates 3.1": {Variants: killer, MinRating: 3.1, MaxRating: 3.1},
		"no grid obeys":       {Variants: killer, Rules: rules(4, must(sudoku.ParseConstraint("nonconsecutive")))},
	})
}

func TestVariantNames(t *testing.T) {
	for _, want := range Variants() {
		got, err := ParseVariants(want.String())
		if err != nil || !slices.Equal(got, []Variant{want}) || want.Title() == want.String() {
			t.Errorf("%v came back as %v, %v, and has the title %q", want, got, err, want.Title())
		}
	}
	if got, err := ParseVariants("Killer, oddeven"); err != nil || !slices.Equal(got, []Variant{Killer, OddEven}) {
		t.Errorf("got %v, %v", got, err)
	}
	for _, names := range []string{"killer,", "samurai", " "} {
		if _, err := ParseVariants(names); err == nil {
			t.Errorf("%q was taken", names)
		}
	}
}

func TestSeedOf(t *testing.T) {
	// The last is the top 53 bits of the published FNV-1a hash of "foobar".
	for text, want := range map[string]uint64{"7": 7, "0x10": 16, "foobar": 0x85944171f73967e8 >> 11} {
		if got := SeedOf(text); got != want {
			t.Errorf("%q: got %d, want %d", text, got, want)
		}
	}
}

func BenchmarkMediumKillers(b *testing.B) {
	for _, err := range Puzzles(b.Context(), Options{Variants: []Variant{Killer}, Level: explain.Medium, Threads: 1}) {
		if err != nil {
			b.Fatal(err)
		}
		if !b.Loop() {
			break
		}
	}
}

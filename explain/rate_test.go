package explain

import (
	"context"
	"encoding/json"
	"errors"
	"math"
	"reflect"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/human/ladder"
	"github.com/sudoku/sudoku/internal/testkit/corpus"
)

func TestImproperPuzzlesAreRefused(t *testing.T) {
	knights := rulesOf(t, 9, sudoku.AntiKnight())
	blank, full := strings.Repeat(".", 81), solutionOf(t, puzzleOf(t, corpus.Euler1))
	noDigit, _ := sudoku.ParseCandidates("...." + strings.Repeat("1234", 15))
	for name, c := range map[string]struct {
		puzzle sudoku.Puzzle
		want   error
	}{
		"empty":            {puzzleOf(t, blank), ErrMultipleSolutions},
		"only rules":       {sudoku.Puzzle{Rules: rulesOf(t, 16)}, ErrMultipleSolutions},
		"many solutions":   {puzzleOf(t, corpus.Hard1), ErrMultipleSolutions},
		"a deadly pattern": {puzzleOf(t, ".2.4.4.221434321"), ErrMultipleSolutions},
		"impossible":       {puzzleOf(t, corpus.Impossible), ErrNoSolution},
		"clash":            {puzzleOf(t, "11"+blank[2:]), ErrNoSolution},
		"full but wrong":   {puzzleOf(t, "1234341221434312"), ErrNoSolution},
		"knight's clash":   {sudoku.Puzzle{Givens: full, Rules: knights}, ErrNoSolution},
		"bare cell":        {sudoku.Puzzle{Candidates: noDigit}, ErrNoSolution},
	} {
		for _, opts := range []Options{{}, {MaxRating: 1}, {MaxRating: 4}} {
			_, rateErr := Rate(t.Context(), c.puzzle, opts)
			_, explainErr := Explain(t.Context(), c.puzzle, opts)
			_, hintErr := NextHint(t.Context(), c.puzzle, HintOptions{})
			if rateErr != c.want || explainErr != c.want || hintErr != c.want {
				t.Errorf("%s, up to %v: got %v; %v; %v", name, opts.MaxRating, rateErr, explainErr, hintErr)
			}
		}
	}
}

// Rate skips the solver when it can, so it must reach the same verdict alone.
func FuzzRateAgreesWithSolve(f *testing.F) {
	for cell := range 81 {
		f.Add(uint8(cell), uint8(cell%10), uint8(cell*7))
	}
	f.Fuzz(func(t *testing.T, cell, digit, blanked uint8) {
		p := puzzleOf(t, corpus.Inkala2006)
		p.Givens = p.Givens.With(int(blanked%81/9), int(blanked%9), 0).With(int(cell%81/9), int(cell%9), int(digit%10))
		result, _ := sudoku.Solve(t.Context(), p)
		errorOf := map[sudoku.Status]error{sudoku.NoSolution: ErrNoSolution, sudoku.Multiple: ErrMultipleSolutions}
		want := errorOf[result.Status]
		if _, err := Rate(t.Context(), p, Options{}); err != want {
			t.Errorf("%v: got %v, want %v", p.Givens, err, want)
		}
	})
}

func TestBadArguments(t *testing.T) {
	for _, limit := range []float64{-1, math.NaN()} {
		if _, err := Rate(t.Context(), puzzleOf(t, corpus.Euler1), Options{MaxRating: limit}); err == nil {
			t.Errorf("Max %v was accepted", limit)
		}
	}
	if _, err := Rate(t.Context(), puzzleOf(t, corpus.Euler1), Options{Path: "short"}); err == nil {
		t.Error("an unknown path was accepted")
	}
	if _, err := Rate(t.Context(), sudoku.Puzzle{}, Options{}); err == nil {
		t.Error("the zero Puzzle was rated")
	}
}

func TestMaxStopsOnlyAboveIt(t *testing.T) {
	for i, row := range corpus.ReadRows(t, "testdata/rated.txt") {
		if i%5 != 0 || testing.Short() && i > 100 {
			continue
		}
		p := puzzleOf(t, row[0])
		whole, _ := Rate(t.Context(), p, Options{})
		if at, err := Explain(t.Context(), p, Options{MaxRating: whole.ER}); err != nil || at.Rating != whole {
			t.Errorf("%s at its own rating: %v, %v", row[0], at.Rating, err)
		}
		below, err := Rate(t.Context(), p, Options{MaxRating: whole.ER - 0.05})
		if err != nil || !below.Exceeded || below.ER != whole.ER || below.EP > whole.EP || below.ED != whole.ED {
			t.Errorf("%s just below its rating: %v, %v", row[0], below, err)
		}
	}
}

func TestContextStopsTheWork(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), 5*time.Millisecond)
	defer cancel()
	if _, err := Rate(ctx, puzzleOf(t, corpus.Inkala2012), Options{}); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v", err)
	}
}

// countdown is a context that ends after it has been asked some number of times.
type countdown struct {
	context.Context
	left *int
}

func (c countdown) Err() error {
	if *c.left--; *c.left < 0 {
		return context.Canceled
	}
	return nil
}

func TestStoppingWhileANestedStepIsDescribed(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	marks, _ := sudoku.ParseCandidates(corpus.ReadRows(t, "testdata/nested.txt")[0][0])
	s := solverFor(t, sudoku.Puzzle{Candidates: marks})
	climb(t, s, NestedChains)
	left := math.MaxInt
	s.Context = countdown{t.Context(), &left}
	if _, err := s.Next(ladder.Explainer, 20); err != nil {
		t.Fatal(err)
	}
	checks := math.MaxInt - left
	for early := 1; early <= 16; early *= 2 {
		left = checks - early
		if _, err := s.Next(ladder.Explainer, 20); err != context.Canceled {
			t.Errorf("%d checks from the end: got %v", early, err)
		}
	}
}

// Solvers are reused, between goroutines and between boards.
func TestAlwaysTheSameSteps(t *testing.T) {
	hard, small := puzzleOf(t, corpus.Inkala2006), puzzleOf(t, "1.....2..3.....4")
	want, _ := Explain(t.Context(), hard, Options{})
	var group sync.WaitGroup
	for i := range 8 {
		group.Go(func() {
			_, _ = Rate(t.Context(), []sudoku.Puzzle{hard, small}[i%2], Options{MaxRating: 3})
			if got, err := Explain(t.Context(), hard, Options{}); err != nil || !reflect.DeepEqual(got, want) {
				t.Errorf("the steps differ: %v", err)
			}
		})
	}
	group.Wait()
}

func TestExplanationSurvivesJSON(t *testing.T) {
	rows := corpus.ReadRows(t, "testdata/rated.txt")
	want, _ := Explain(t.Context(), puzzleOf(t, rows[len(rows)-1][0]), Options{Symbols: strings.Split("abcdefghi", "")})
	text, err := json.Marshal(want)
	var got Explanation
	if err := errors.Join(err, json.Unmarshal(text, &got)); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("it came back changed: %v", err)
	}
	if first := want.Steps[0]; !strings.Contains(first.String(), string(rune('a'+first.Places.Digit-1))+" fits only") {
		t.Errorf("the symbols are not used in %q", first)
	}
}

func TestLevelsCoverTheScale(t *testing.T) {
	for rating, want := range map[float64]string{
		1.2: "easy", 1.4: "easy", 1.5: "medium", 2.4: "medium", 2.5: "hard", 4.1: "hard",
		4.2: "expert", 6.4: "expert", 6.5: "diabolical", 8.9: "diabolical", 9: "extreme", 11.9: "extreme",
	} {
		level, err := ParseLevel(strings.ToUpper(want))
		lowest, highest := level.Range()
		if err != nil || levelOf(rating) != level || rating < lowest || rating > highest {
			t.Errorf("%v is %v, want %s", rating, levelOf(rating), want)
		}
	}
}

func FuzzNames(f *testing.F) {
	for _, technique := range AllTechniques() {
		f.Add(technique.String())
	}
	f.Add("X_Wing")
	f.Add(" easy")
	f.Add("-")
	f.Fuzz(func(t *testing.T, name string) {
		if technique, err := ParseTechnique(name); err == nil {
			if again, _ := ParseTechnique(technique.String()); again != technique || technique == 0 {
				t.Errorf("%q is %v, which is %v", name, technique, again)
			}
		}
		if level, err := ParseLevel(name); err == nil && !strings.Contains(strings.ToLower(name), level.String()) {
			t.Errorf("%q is %v", name, level)
		}
	})
}

func TestTechniqueNames(t *testing.T) {
	if got, _ := ParseTechnique("Simple Coloring"); got != SimpleColouring || len(Techniques()) != 41 {
		t.Errorf("got %v, and %d techniques of the Explainer's", got, len(Techniques()))
	}
	for _, technique := range AllTechniques() {
		if got, err := ParseTechnique(strings.ToUpper(technique.String())); got != technique {
			t.Errorf("%v parses as %v, %v", technique, got, err)
		}
	}
	if _, err := ParseTechnique("q-wing"); err == nil {
		t.Error("an unknown name was accepted")
	}
}

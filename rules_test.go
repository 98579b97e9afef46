package sudoku_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/solve/dimacs"
	"github.com/sudoku/sudoku/internal/testkit/corpus"
	"github.com/sudoku/sudoku/internal/testkit/reference"
)

func TestImpossibleRulesNameTheFault(t *testing.T) {
	for want, try := range map[string]struct {
		size int
		rule []sudoku.Constraint
	}{
		"size 3 is not supported":               {3, nil},
		"size 26 is not supported":              {26, []sudoku.Constraint{sudoku.Diagonals()}},
		"7×7 grid has no ordinary boxes":        {7, nil},
		"boxes of 2×4 do not tile a 9×9 grid":   {9, []sudoku.Constraint{sudoku.Boxes(2, 4)}},
		"boxes of -3×-3 do not tile":            {9, []sudoku.Constraint{sudoku.Boxes(-3, -3)}},
		"the region at r1c3 has 5 cells, not 4": {4, []sudoku.Constraint{regionsOf("AABBAABBCCBDCCDD")}},
		"the region layout has 3 cells":         {4, []sudoku.Constraint{regionsOf("AAB")}},
		"two different layouts":                 {6, []sudoku.Constraint{sudoku.Boxes(2, 3), sudoku.Boxes(3, 2)}},
		"windoku needs square windows":          {6, []sudoku.Constraint{sudoku.Windoku()}},
		"zero Constraint":                       {9, []sudoku.Constraint{{}}},
	} {
		rules, err := sudoku.NewRules(try.size, try.rule...)
		if rules != nil || err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, %v; want an error with %q", rules, err, want)
		}
	}
}

func TestPuzzlesWhosePartsDoNotFit(t *testing.T) {
	small := must(sudoku.ParseCandidates(strings.Repeat("1234", 16)))
	for want, p := range map[string]sudoku.Puzzle{
		"no grid":                {},
		"the rules are for 4×4":  {Givens: puzzleOf(corpus.Top1).Givens, Rules: must(sudoku.NewRules(4))},
		"the rules are for 0×0":  {Givens: puzzleOf(corpus.Top1).Givens, Rules: new(sudoku.Rules)},
		"the candidates are 4×4": {Givens: puzzleOf(corpus.Top1).Givens, Candidates: small},
		"no ordinary boxes":      puzzleOf(strings.Repeat(".", 25)),
	} {
		if _, err := sudoku.Solve(t.Context(), p); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

func TestEqualRules(t *testing.T) {
	a := must(sudoku.NewRules(4, sudoku.AntiKing(), sudoku.Diagonals(), sudoku.Diagonals()))
	b := must(sudoku.NewRules(4, sudoku.Diagonals(), regionsOf("zzyyzzyyxxwwxxww"),
		must(sudoku.ParseConstraint("Anti-King"))))
	if !a.Equal(b) || a.Equal(must(sudoku.NewRules(4))) || a.Equal(nil) ||
		b.String() != "4×4 with 2×2 boxes, antiking, diagonal" {
		t.Errorf("%v and %v", a, b)
	}
}

// The reference solver takes its peers from the board, so these are checked here
// against the rules as people state them.
func TestPeersOfEachRule(t *testing.T) {
	inWindow := func(line int) int { return []int{-1, 0, 0, 0, -1, 1, 1, 1, -1}[line] }
	for name, sees := range map[string]func(a, b sudoku.Cell, down, across int) bool{
		"diagonal": func(a, b sudoku.Cell, _, _ int) bool {
			return a.Row == a.Col && b.Row == b.Col || a.Row+a.Col == 8 && b.Row+b.Col == 8
		},
		"antiknight": func(_, _ sudoku.Cell, down, across int) bool { return down*down+across*across == 5 },
		"antiking":   func(_, _ sudoku.Cell, down, across int) bool { return down*down+across*across == 2 },
		"windoku": func(a, b sudoku.Cell, _, _ int) bool {
			return min(inWindow(a.Row), inWindow(a.Col)) >= 0 && inWindow(a.Row) == inWindow(b.Row) &&
				inWindow(a.Col) == inWindow(b.Col)
		},
	} {
		empty := sudoku.Puzzle{Givens: must(sudoku.NewGrid(make([]uint8, 81))),
			Rules: must(sudoku.NewRules(9, must(sudoku.ParseConstraint(name))))}
		for i := range 81 {
			for j := range i {
				a, b := sudoku.Cell{Row: j / 9, Col: j % 9}, sudoku.Cell{Row: i / 9, Col: i % 9}
				p := empty
				p.Givens = p.Givens.With(a.Row, a.Col, 5).With(b.Row, b.Col, 5)
				want := a.Row == b.Row || a.Col == b.Col || a.Row/3 == b.Row/3 && a.Col/3 == b.Col/3 ||
					sees(a, b, a.Row-b.Row, a.Col-b.Col)
				if first, second, found := p.Clash(); found != want || found && (first != a || second != b) {
					t.Fatalf("%s: %v and %v: got %v, %v, %v", name, a, b, first, second, found)
				}
			}
		}
	}
}

// randomPuzzle thins a solution, and may spoil a given or add candidates.
func randomPuzzle(t *testing.T, rng *rand.Rand, rules *sudoku.Rules, leastShare, mostShare float64) sudoku.Puzzle {
	size := rules.Size()
	solution := must(sudoku.SolveAny(t.Context(), sudoku.Puzzle{Rules: rules})).Solution.Digits()
	labels := rng.Perm(size)
	for cell, digit := range solution {
		solution[cell] = uint8(labels[digit-1] + 1)
	}
	digits := corpus.Thin(rng, solution, int(float64(size*size)*(leastShare+rng.Float64()*(mostShare-leastShare))))
	p := sudoku.Puzzle{Givens: sudoku.MustGrid(digits), Rules: rules}
	switch rng.Uint32N(3) {
	case 0:
		for range 20 { // prefer a fault that is no plain clash
			spoilt := p
			spoilt.Givens = p.Givens.With(rng.IntN(size), rng.IntN(size), 1+rng.IntN(size))
			if _, _, clashes := spoilt.Clash(); !clashes {
				return spoilt
			}
		}
	case 1:
		sets := make([]board.Digits, len(solution))
		for cell := range sets {
			sets[cell] = board.Digits(rng.Uint32()|rng.Uint32())&board.UpTo(size) | board.Only(int(solution[cell]))
		}
		p.Candidates = sudoku.Candidates(board.Pack(sets))
	}
	return p
}

func TestRandomPuzzlesAgreeWithTheReference(t *testing.T) {
	const limit = 40
	rng := rand.New(rand.NewPCG(1, 0))
	seen := map[int]int{}
	for _, rules := range []*sudoku.Rules{
		must(sudoku.NewRules(4)), must(sudoku.NewRules(9)), must(sudoku.NewRules(8)),
		must(sudoku.NewRules(4, sudoku.Windoku(), sudoku.Diagonals())),
		must(sudoku.NewRules(5, sudoku.Boxes(1, 5))),
		must(sudoku.NewRules(5, regionsOf("AAABBAACBBDCCCBDDCEEDDEEE"))),
		must(sudoku.NewRules(6, sudoku.Boxes(3, 2), sudoku.AntiKing())),
		must(sudoku.NewRules(6, sudoku.AntiKnight())),
		must(sudoku.NewRules(9, sudoku.Diagonals())),
		must(sudoku.NewRules(9, sudoku.Windoku(), sudoku.Diagonals())),
		must(sudoku.NewRules(9, sudoku.AntiKnight(), sudoku.AntiKing())),
	} {
		for range 15 {
			p := randomPuzzle(t, rng, rules, 0.2, 0.45)
			want := reference.Count(must(board.ProblemOf(p)), limit)
			seen[int(min(want, 2))]++
			listed := map[sudoku.Grid]bool{}
			for solution, err := range sudoku.Solutions(t.Context(), p) {
				if err != nil || listed[solution] || !solves(p, solution) {
					t.Fatalf("%v: solution %v is wrong or repeated (%v)", p, solution, err)
				}
				if listed[solution] = true; len(listed) == limit {
					break
				}
			}
			if count := must(sudoku.Count(t.Context(), p, limit)); count != want || len(listed) != int(want) {
				t.Errorf("%v: counted %d and listed %d, want %d", p, count, len(listed), want)
			}
		}
	}
	if min(seen[0], seen[1], seen[2]) < 8 {
		t.Errorf("too few of some verdict: %v", seen)
	}
}

// cadicalSolves asks whether p has a solution that is none of some grids.
func cadicalSolves(t *testing.T, p sudoku.Puzzle, but []sudoku.Grid) bool {
	var formula bytes.Buffer
	if err := dimacs.Write(&formula, must(board.ProblemOf(p))); err != nil {
		t.Fatal(err)
	}
	for _, grid := range but {
		for cell, digit := range grid.Digits() {
			fmt.Fprint(&formula, -dimacs.Variable(grid.Size(), cell, int(digit)), " ")
		}
		formula.WriteString("0\n")
	}
	cadical := exec.Command("cadical", "-q", "-n", "-f") // -f: the header lacks the added clauses
	cadical.Stdin = &formula
	output, _ := cadical.CombinedOutput() // its exit status is the answer
	if !bytes.Contains(output, []byte("SATISFIABLE")) {
		t.Fatalf("cadical said %q", output)
	}
	return !bytes.Contains(output, []byte("UNSATISFIABLE"))
}

func TestLargePuzzlesAgreeWithCaDiCaL(t *testing.T) {
	if _, err := exec.LookPath("cadical"); err != nil || testing.Short() {
		t.Skip("needs cadical, and not -short")
	}
	const limit = 4
	rng := rand.New(rand.NewPCG(2, 0))
	seen := map[int]int{}
	for _, rules := range []*sudoku.Rules{
		must(sudoku.NewRules(12, sudoku.AntiKing())), must(sudoku.NewRules(15)), must(sudoku.NewRules(16)),
		must(sudoku.NewRules(16, sudoku.Diagonals())), must(sudoku.NewRules(20)), must(sudoku.NewRules(25)),
	} {
		for range 8 {
			p := randomPuzzle(t, rng, rules, 0.5, 0.68)
			var listed []sudoku.Grid
			for solution, err := range sudoku.Solutions(t.Context(), p) {
				if err != nil || slices.Contains(listed, solution) || !solves(p, solution) {
					t.Fatalf("%v: solution %v is wrong or repeated (%v)", p, solution, err)
				}
				if listed = append(listed, solution); len(listed) == limit {
					break
				}
			}
			seen[min(len(listed), 2)]++
			if len(listed) < limit && cadicalSolves(t, p, listed) ||
				len(listed) > 0 && !cadicalSolves(t, p, listed[1:]) {
				t.Errorf("%v: CaDiCaL does not find %d solutions", p, len(listed))
			}
		}
	}
	if min(seen[0], seen[1], seen[2]) == 0 {
		t.Errorf("some verdict never came up: %v", seen)
	}
}

func TestPuzzlesSurviveJSON(t *testing.T) {
	givens := must(sudoku.ParseGrid("1.....2..3.....4"))
	for want, rules := range map[string]*sudoku.Rules{
		`null`:                                   nil,
		`{"size":4}`:                             must(sudoku.NewRules(4)),
		`{"size":4,"box":"1x4"}`:                 must(sudoku.NewRules(4, sudoku.Boxes(1, 4))),
		`{"size":4,"rules":"antiking,diagonal"}`: must(sudoku.NewRules(4, sudoku.Diagonals(), sudoku.AntiKing())),
		`{"size":4,"regions":"AAABACBBCCDBCDDD"}`: must(sudoku.NewRules(4, regionsOf("xxxyxzyyzzwyzwww"))),
	} {
		text := must(json.Marshal(sudoku.Puzzle{Givens: givens, Rules: rules}))
		if string(text) != `{"Givens":"1.....2..3.....4","Candidates":"","Rules":`+want+`}` {
			t.Errorf("%v is written as %s", rules, text)
		}
		var read sudoku.Puzzle
		if err := json.Unmarshal(text, &read); err != nil || read.Givens != givens || !read.Rules.Equal(rules) {
			t.Errorf("%s is read as %v, %v", text, read, err)
		}
		if rules != nil && !must(sudoku.NewRules(4, rules.Constraints()...)).Equal(rules) {
			t.Errorf("%v is not rebuilt by %v", rules, rules.Constraints())
		}
	}
}

func TestRulesAreNeverReadInPart(t *testing.T) {
	for _, text := range []string{`{"size":4,"cages":[]}`, `{"rules":"diagonal"}`,
		`{"size":4,"constraints":[{"kind":"fog"}]}`} {
		if err := json.Unmarshal([]byte(text), new(sudoku.Rules)); err == nil {
			t.Errorf("%s was read", text)
		}
	}
	if err := json.Unmarshal([]byte(`{"size":6}`), must(sudoku.NewRules(4))); err == nil {
		t.Error("the shared classic rules were overwritten")
	}
}

func TestUnitsAndPeers(t *testing.T) {
	rules := must(sudoku.NewRules(4, sudoku.Diagonals()))
	units := rules.Units()
	last := units[len(units)-1]
	got := fmt.Sprint(len(units), " ", last.Kind, " ", last.Number, last.Cells, rules.Peers(sudoku.Cell{}))
	if want := "14 diagonal 2 [r1c4 r2c3 r3c2 r4c1] [r1c2 r1c3 r1c4 r2c1 r2c2 r3c1 r3c3 r4c1 r4c4]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

package explain

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/human/words"
	"github.com/sudoku/sudoku/internal/testkit/reference"
	"github.com/sudoku/sudoku/variant"
)

func rulesOf(t *testing.T, size int, constraints ...sudoku.Constraint) *sudoku.Rules {
	t.Helper()
	rules, err := sudoku.NewRules(size, constraints...)
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

// game is a kind of puzzle to test on.
type game struct {
	size        int
	constraints []sudoku.Constraint
	jigsaw      bool
	sukaku      bool
	caged       bool
	puzzles     int
	blanks      int     // how many cells to try to empty, if not all
	max         float64 // where to stop explaining
}

func with(constraints ...sudoku.Constraint) []sudoku.Constraint { return constraints }

func games() []game {
	all := []game{
		{size: 4, puzzles: 400},
		{size: 4, puzzles: 200, constraints: with(sudoku.Diagonals())},
		{size: 4, puzzles: 100, sukaku: true},
		{size: 5, puzzles: 400, constraints: with(sudoku.Boxes(1, 5))},
		{size: 6, puzzles: 400},
		{size: 6, puzzles: 200, jigsaw: true},
		{size: 6, puzzles: 100, constraints: with(sudoku.Diagonals())},
		{size: 6, puzzles: 100, constraints: with(sudoku.AntiKing())},
		{size: 6, puzzles: 100, constraints: with(sudoku.AntiKnight())},
		{size: 6, puzzles: 10, sukaku: true, max: 8.4},
		{size: 7, puzzles: 40, constraints: with(sudoku.Boxes(7, 1))},
		{size: 8, puzzles: 60},
		{size: 9, puzzles: 200},
		{size: 9, puzzles: 20, blanks: 68, jigsaw: true},
		{size: 9, puzzles: 20, blanks: 63, constraints: with(sudoku.Diagonals())},
		{size: 9, puzzles: 20, blanks: 68, constraints: with(sudoku.Windoku())},
		{size: 9, puzzles: 20, blanks: 64, constraints: with(sudoku.AntiKing())},
		{size: 9, puzzles: 10, blanks: 66, constraints: with(sudoku.AntiKnight())},
		{size: 9, puzzles: 5, blanks: 67, constraints: with(sudoku.Diagonals(), sudoku.Windoku())},
		{size: 6, puzzles: 30, caged: true, max: 7.4},
	}
	for size := 10; size <= 25; size++ {
		large := game{size: size, puzzles: 1, blanks: size * size * (102 - 2*size) / 100, max: 7.4}
		if _, err := sudoku.NewRules(size); err != nil {
			large.constraints, large.blanks = with(sudoku.Boxes(1, size)), size*size*(72-size)/100
		}
		all = append(all, large)
	}
	return all
}

// solved returns a random full grid of the game, and its rules.
func (g game) solved(t *testing.T, random *rand.Rand) (*sudoku.Rules, []uint8) {
	rules := rulesOf(t, g.size, g.constraints...)
	if g.size > 9 { // a search would be slow, so shift one row along
		digits, labels := make([]uint8, g.size*g.size), random.Perm(g.size)
		rows, cols := rules.Box()
		for cell := range digits {
			row := cell / g.size
			digits[cell] = uint8(labels[(row%rows*cols+row/rows+cell)%g.size] + 1)
		}
		return rules, digits
	}
	var digits []uint8
	for len(digits) == 0 {
		seeds := make([]uint8, g.size*g.size)
		for digit := range g.size - 1 {
			seeds[random.IntN(len(seeds))] = uint8(digit + 1)
		}
		result, _ := sudoku.SolveAny(t.Context(), sudoku.Puzzle{Givens: sudoku.MustGrid(seeds), Rules: rules})
		digits = result.Solution.Digits()
	}
	if g.jigsaw { // two cells with one digit can change regions
		regions := rules.Regions()
		for range 5 * g.size {
			if a, b := random.IntN(len(digits)), random.IntN(len(digits)); digits[a] == digits[b] {
				regions[a], regions[b] = regions[b], regions[a]
			}
		}
		rules = rulesOf(t, g.size, sudoku.Regions(regions))
	}
	if g.caged { // of two cells in a row that need share no box
		var cages []sudoku.Constraint
		for row := range g.size {
			col := random.IntN(g.size - 1)
			sum := int(digits[row*g.size+col] + digits[row*g.size+col+1])
			left, right := sudoku.Cell{Row: row, Col: col}, sudoku.Cell{Row: row, Col: col + 1}
			cages = append(cages, variant.Cage(sum, left, right))
		}
		rules = rulesOf(t, g.size, cages...)
	}
	return rules, digits
}

// puzzle returns a random puzzle of the game, and its one solution.
func (g game) puzzle(t *testing.T, random *rand.Rand) (sudoku.Puzzle, sudoku.Grid) {
	rules, digits := g.solved(t, random)
	solution := sudoku.MustGrid(digits)
	p := sudoku.Puzzle{Givens: solution, Rules: rules}
	problem, _ := board.ProblemOf(p)
	if !reference.Solves(problem, digits) {
		t.Fatalf("%v breaks the rules of %v", solution, rules)
	}
	loosen := func(looser sudoku.Puzzle) {
		if count, _ := sudoku.Count(t.Context(), looser, 2); count == 1 {
			p = looser
		}
	}
	if g.sukaku {
		p = sudoku.Puzzle{Candidates: sudoku.Candidates(board.Pack(problem.Candidates)), Rules: rules}
		for _, i := range random.Perm(len(digits) * g.size) {
			sets := board.SetsOf(p.Candidates)
			sets[i/g.size] |= 1 << (i % g.size)
			loosen(sudoku.Puzzle{Candidates: sudoku.Candidates(board.Pack(sets)), Rules: rules})
		}
		return p, solution
	}
	for i, cell := range random.Perm(len(digits)) {
		if g.blanks == 0 || i < g.blanks {
			loosen(sudoku.Puzzle{Givens: p.Givens.With(cell/g.size, cell%g.size, 0), Rules: rules})
		}
	}
	return p, solution
}

func TestNoStepContradictsTheSolution(t *testing.T) {
	for i, g := range games() {
		random := rand.New(rand.NewPCG(6, uint64(i)))
		if testing.Short() {
			g.puzzles /= 20
		}
		for n := range g.puzzles {
			p, solution := g.puzzle(t, random)
			steps := checkExplanation(t, p, solution, Options{MaxRating: g.max}).Steps
			firstRemoval := slices.IndexFunc(steps, func(s Step) bool { return s.Removes != nil })
			if firstRemoval < 0 { // the player's path is singles too
				continue
			}
			checkExplanation(t, p, solution, Options{MaxRating: g.max, Path: PlayerPath})
			if n%32 == 0 && g.size <= 12 {
				checkEveryStep(t, p, solution, steps[firstRemoval])
			}
		}
	}
}

// checkEveryStep checks all that the position before a step allows.
func checkEveryStep(t *testing.T, p sudoku.Puzzle, solution sudoku.Grid, at Step) {
	t.Helper()
	steps, err := Steps(t.Context(), p, StepsOptions{Entries: at.Grid, Marks: at.Candidates})
	ratings := words.Map(steps, func(s Step) float64 { return s.Rating })
	if err != nil || len(steps) == 0 || !slices.IsSorted(ratings) {
		t.Fatalf("%v under %v: %v, or the steps are out of order", at.Grid, p.Rules, err)
	}
	for _, step := range steps {
		if flaw := flawAgainst(p, solution, step); flaw != "" {
			t.Fatalf("%v under %v: %s: %v", at.Grid, p.Rules, flaw, step)
		}
	}
}

// flawAgainst checks a step against the solution, and has the referee check its argument.
func flawAgainst(p sudoku.Puzzle, solution sudoku.Grid, step Step) string {
	isRight := func(c Candidate) bool { return solution.At(c.Cell.Row, c.Cell.Col) == c.Digit }
	switch {
	case (step.Places.Digit == 0) == (len(step.Removes) == 0):
		return "it must place or remove"
	case step.Places.Digit != 0 && !isRight(step.Places), slices.ContainsFunc(step.Removes, isRight):
		return "it contradicts the solution"
	case step.Rating < step.Technique.MinRating() || step.Rating > step.Technique.MaxRating():
		return "its rating is out of range"
	case step.Technique <= HiddenSingle && step.After == nil: // too many, and the solution vouches for them
		return ""
	}
	problem, _ := board.ProblemOf(p)
	r := referee{Board: problem.Board, candidates: board.SetsOf(step.Candidates), allowed: problem.Candidates}
	return r.flawIn(step)
}

// checkExplanation checks each step against the solution and the one before, and
// each chain link by link.
func checkExplanation(t *testing.T, p sudoku.Puzzle, solution sudoku.Grid, opts Options) Explanation {
	t.Helper()
	e, err := Explain(t.Context(), p, opts)
	if err != nil {
		t.Fatalf("%v under %v: %v", p.Givens, p.Rules, err)
	}
	for i, step := range e.Steps {
		problem, after := flawAgainst(p, solution, step), step.Grid
		if step.Places.Digit != 0 {
			after = after.With(step.Places.Cell.Row, step.Places.Cell.Col, step.Places.Digit)
		}
		isLast := i+1 == len(e.Steps)
		if !isLast && e.Steps[i+1].Grid != after || isLast && !e.Rating.Exceeded && after != solution {
			problem = "it does not lead to the next grid"
		}
		if problem != "" {
			t.Fatalf("%v%v under %v, step %d: %s: %v", p.Givens, p.Candidates, p.Rules, i+1, problem, step)
		}
	}
	return e
}

package textbook

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/sudoku/sudoku"
	kinds "github.com/sudoku/sudoku/internal/rule"
	"github.com/sudoku/sudoku/internal/testkit/reference"
)

// randomClue returns a straight line of cells from the edge, or for some kinds a square.
// Most are refused, and the test tries again.
func randomClue(random *rand.Rand, kind *kinds.Kind) kinds.Spec {
	row, col := random.IntN(4), random.IntN(2)*random.IntN(4)
	down, isSquare := random.IntN(2), random.IntN(4) == 0
	var cells []kinds.Place
	for i := range min(kind.Cells.Most, 1+random.IntN(4)) {
		cell := kinds.Place{Row: row + i*down, Col: col + i}
		if isSquare {
			cell = kinds.Place{Row: row + i/2, Col: col + i%2}
		}
		cells = append(cells, cell)
	}
	var values []int
	for range min(kind.Values.Most, random.IntN(3)) {
		values = append(values, 1+random.IntN(7))
	}
	return kind.New(cells, values...)
}

// smallExtras fit a 4×4 grid, as a new one need not.
var smallExtras = strings.Fields(`
	all-black-dots all-dots all-white-dots all-xv antiking antiknight diagonal disjoint falling-diagonal
	nonconsecutive rising-diagonal windoku`)

func TestEveryMethodObeysEveryKind(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, kind := range kinds.Kinds() {
		tried := 0
		for attempt := 0; attempt < 5000 && tried < 4; attempt++ {
			b, err := kinds.Compile(4, []kinds.Spec{randomClue(random, kind), randomClue(random, kind)}[:1+attempt%2])
			if err != nil {
				continue
			}
			tried++
			givens := make([]uint8, 16)
			for range 3 {
				givens[random.IntN(16)] = uint8(1 + random.IntN(4))
			}
			problem, count := b.Problem(givens, nil), 0
			for range reference.Solutions(problem) {
				count++
			}
			for _, method := range MethodNames() {
				r, _ := Solve(t.Context(), problem, Options{Method: Method(method), Guess: true})
				isRight := map[sudoku.Status]bool{
					sudoku.NoSolution: count == 0, sudoku.Solvable: count > 0, sudoku.Unique: count == 1,
					sudoku.Multiple: count > 1,
				}[r.Status]
				if !isRight || r.Solved() && !reference.Solves(problem, r.Position.Digits) {
					t.Errorf("%v %v has %d solutions, and %s says %v", givens, b.Constraints(), count, method, r.Status)
				}
			}
		}
		mustFit := !kind.IsExtra() || slices.Contains(smallExtras, kind.Name)
		if tried == 0 && mustFit && kind != kinds.X { // no two digits of 4×4 make 10
			t.Errorf("no %s could be made", kind.Name)
		}
	}
}

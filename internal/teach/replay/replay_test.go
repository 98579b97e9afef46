package replay

import (
	"slices"
	"strings"
	"testing"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/codec/notation"
	"github.com/sudoku/sudoku/internal/teach/textbook"
	"github.com/sudoku/sudoku/internal/testkit/corpus"
)

func run(t *testing.T, givens string, options textbook.Options, show func(*Scene) bool) textbook.Result {
	t.Helper()
	grid, _ := sudoku.ParseGrid(givens)
	problem, err := board.ProblemOf(sudoku.Puzzle{Givens: grid})
	if err != nil {
		t.Fatal(err)
	}
	result, err := Run(t.Context(), problem, options, notation.Alphabet{}, show)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// TestEventsAloneRebuildTheSearch plays the part of a program that reads the JSON.
func TestEventsAloneRebuildTheSearch(t *testing.T) {
	for _, method := range textbook.MethodNames() {
		givens := corpus.Inkala2010
		if method == string(textbook.Backtrack) {
			givens = corpus.Euler1
		}
		grids := [][]byte{[]byte(strings.ReplaceAll(givens, "0", "."))} // one for each depth
		run(t, givens, textbook.Options{Method: textbook.Method(method), Guess: true}, func(s *Scene) bool {
			e := s.Event()
			switch e.Kind {
			case textbook.Guess:
				grids = append(grids, slices.Clone(grids[len(grids)-1]))
			case textbook.Retreat:
				grids = grids[:len(grids)-1]
			}
			if e.Kind == textbook.Guess || strings.HasSuffix(string(e.Kind), "single") {
				grids[e.Depth][int(e.Cell[1]-'1')*9+int(e.Cell[3]-'1')] = board.Symbol(e.Digit)
			}
			if want := sudoku.MustGrid(s.Position.Digits).String(); string(grids[e.Depth]) != want ||
				len(s.guessed) != e.Depth {
				t.Fatalf("%s: after %+v the grid is\n%s, want\n%s", method, e, grids[e.Depth], want)
			}
			if strings.HasPrefix(e.Text, "start") != (e.Step == 0) {
				t.Fatalf("%s: %+v has no words of its own", method, e)
			}
			return true
		})
	}
}

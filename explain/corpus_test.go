package explain

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/human/words"
	"github.com/sudoku/sudoku/internal/testkit/corpus"
)

func puzzleOf(t testing.TB, givens string) sudoku.Puzzle {
	t.Helper()
	grid, err := sudoku.ParseGrid(givens)
	if err != nil {
		t.Fatal(err)
	}
	return sudoku.Puzzle{Givens: grid}
}

func solutionOf(t *testing.T, p sudoku.Puzzle) sudoku.Grid {
	t.Helper()
	result, err := sudoku.Solve(t.Context(), p)
	if result.Status != sudoku.Unique {
		t.Fatal(result.Status, err)
	}
	return result.Solution
}

// checkRatings takes rows of a puzzle and Sudoku Explainer's ER, EP and ED.
func checkRatings(t *testing.T, rows [][]string) {
	equal, highest := 0, 0.0
	for _, row := range rows {
		r, err := Rate(t.Context(), puzzleOf(t, row[0]), Options{})
		got, want := fmt.Sprintf("%.1f %.1f %.1f", r.ER, r.EP, r.ED), strings.Join(row[1:], " ")
		if err != nil || got != want {
			t.Errorf("%s: got %s, %v; want %s", row[0], got, err, want)
			continue
		}
		equal, highest = equal+1, max(highest, r.ER)
	}
	t.Logf("%d of %d ratings are equal, up to %.1f", equal, len(rows), highest)
}

func TestRatedSample(t *testing.T) {
	rows := corpus.ReadRows(t, "testdata/rated.txt")
	if testing.Short() {
		rows = rows[:len(rows)*2/3] // the easier ones
	}
	checkRatings(t, rows)
}

func TestHardestAreExplained(t *testing.T) {
	for _, name := range []string{"public/norvig-hardest.txt", "public/norvig-top95.txt"} {
		for _, row := range corpus.Rows(t, name) {
			p := puzzleOf(t, row[0])
			checkExplanation(t, p, solutionOf(t, p), Options{})
		}
	}
}

func TestSizesAreExplained(t *testing.T) {
	for name, constraints := range map[string][]sudoku.Constraint{
		"4x4": nil, "6x6": nil, "8x8": nil, "12x12": nil, "16x16": nil, "25x25": nil, "jigsaw": nil,
		"diagonal": with(sudoku.Diagonals()), "windoku": with(sudoku.Windoku()),
		"antiknight": with(sudoku.AntiKnight()),
	} {
		for _, row := range corpus.Rows(t, "made/sizes/"+name+".txt") {
			p := puzzleOf(t, row[0])
			if name == "jigsaw" {
				labels := words.Map([]byte(row[2]), func(label byte) int { return int(label) })
				constraints = with(sudoku.Regions(labels))
			}
			p.Rules = rulesOf(t, p.Size(), constraints...)
			checkExplanation(t, p, puzzleOf(t, row[1]).Givens, Options{MaxRating: 8.4})
		}
	}
}

func TestRatedCollections(t *testing.T) {
	rows := func(name string) [][]string { return corpus.Rows(t, name) }
	checkRatings(t, slices.Concat(rows("made/rated.txt"), rows("made/rated-random.txt"), rows("public/rated.txt")))
}

func BenchmarkRate(b *testing.B) {
	run := func(name string, rows [][]string) {
		puzzles := words.Map(rows, func(row []string) sudoku.Puzzle { return puzzleOf(b, row[0]) })
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				for _, p := range puzzles {
					if _, err := Rate(b.Context(), p, Options{}); err != nil {
						b.Fatal(err)
					}
				}
			}
			b.ReportMetric(b.Elapsed().Seconds()*1e6/float64(b.N*len(puzzles)), "µs/puzzle")
		})
	}
	run("random", corpus.Rows(b, "made/rated-random.txt"))
	rows := slices.Concat(corpus.Rows(b, "made/rated.txt"), corpus.Rows(b, "public/rated.txt"))
	for band := 1; band <= 10; band++ {
		prefix := strconv.Itoa(band) + "."
		isOutside := func(row []string) bool { return !strings.HasPrefix(row[1], prefix) }
		run(prefix+"x", slices.DeleteFunc(slices.Clone(rows), isOutside))
	}
}

func BenchmarkPlayerPath(b *testing.B) {
	var puzzles []sudoku.Puzzle
	for _, row := range slices.Concat(corpus.Rows(b, "made/rated.txt"), corpus.Rows(b, "public/rated.txt")) {
		if rating, _ := strconv.ParseFloat(row[1], 64); levelOf(rating) == Diabolical {
			puzzles = append(puzzles, puzzleOf(b, row[0]))
		}
	}
	for b.Loop() {
		for _, p := range puzzles {
			if _, err := Explain(b.Context(), p, Options{Path: PlayerPath}); err != nil {
				b.Fatal(err)
			}
		}
	}
	b.ReportMetric(b.Elapsed().Seconds()*1e6/float64(b.N*len(puzzles)), "µs/puzzle")
}

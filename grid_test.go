package sudoku_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/testkit/corpus"
)

func TestParseGridNamesTheFault(t *testing.T) {
	for text, want := range map[string]string{
		"":                         "found 0 cells",
		corpus.Top1[1:]:            "found 80 cells",
		strings.Repeat(".", 26*26): "found 676 cells",
		corpus.Top1[:31] + "x" + corpus.Top1[32:]: "r4c5: 'x' is not",
		corpus.Top1[:80] + "A":                    "r9c9: 'A' is not",
		"12..é..........5":                        `r2c1: '\u00e9' is not`,
		"12.............5":                        "r4c4: '5' is not a blank or a digit of a 4×4 grid",
	} {
		if _, err := sudoku.ParseGrid(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("ParseGrid(%q): got %v, want %q", text, err, want)
		}
	}
}

func TestSpellingsOfAGridAreEqual(t *testing.T) {
	want := must(sudoku.ParseGrid(corpus.Top1))
	for _, text := range []string{
		strings.ReplaceAll(corpus.Top1, ".", "0"),
		strings.ReplaceAll(corpus.Top1, ".", "_"),
		strings.Join(strings.Split(corpus.Top1, ""), " \r\n"),
	} {
		if got, err := sudoku.ParseGrid(text); got != want {
			t.Errorf("ParseGrid(%q) = %v, %v", text, got, err)
		}
	}
}

func TestGridsKeepTheirDigits(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		size := rapid.IntRange(4, 25).Draw(t, "size")
		digits := rapid.SliceOfN(rapid.Uint8Max(uint8(size)), size*size, size*size).Draw(t, "digits")
		cell, digit := rapid.IntRange(0, size*size-1).Draw(t, "cell"), rapid.IntRange(0, size).Draw(t, "digit")

		g := must(sudoku.NewGrid(digits))
		changed := g.With(cell/size, cell%size, digit)
		if !slices.Equal(g.AppendDigits(nil), digits) || must(sudoku.ParseGrid(strings.ToLower(g.String()))) != g {
			t.Fatalf("%v does not read back", g)
		}
		digits[cell] = uint8(digit)
		filled := len(slices.DeleteFunc(slices.Clone(digits), func(d uint8) bool { return d == 0 }))
		if changed != must(sudoku.NewGrid(digits)) || changed.At(cell/size, cell%size) != digit ||
			changed.Filled() != filled {
			t.Fatalf("With gave %v", changed)
		}
	})
}

func TestValuesSurviveJSON(t *testing.T) {
	type values struct {
		Grid, NoGrid   sudoku.Grid
		Marks, NoMarks sudoku.Candidates
		Status         sudoku.Status
		Cell           sudoku.Cell
	}
	want := values{
		Grid:   must(sudoku.ParseGrid("12..............")),
		Marks:  must(sudoku.NewCandidates(slices.Repeat([][]int{{3, 1}}, 16))),
		Status: sudoku.NoSolution,
		Cell:   sudoku.Cell{Row: 3, Col: 11},
	}
	text := must(json.Marshal(want))
	var got values
	if err := json.Unmarshal(text, &got); err != nil || got != want ||
		!strings.HasSuffix(string(text), `1.3.","NoMarks":"","Status":"none","Cell":"r4c12"}`) {
		t.Errorf("%s read back as %v, %v", text, got, err)
	}
}

func TestParseCandidatesNamesTheFault(t *testing.T) {
	for text, want := range map[string]string{
		corpus.Top1:                             "found 81 candidate slots",
		"12342134" + strings.Repeat("1234", 14): "r1c2: '2' is in the slot for 1",
	} {
		if _, err := sudoku.ParseCandidates(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("ParseCandidates(%q): got %v, want %q", text, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{corpus.Euler1, "12.. ..a. ____ 0000", strings.Repeat("1.3.", 16), "r4c5"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		cells := len(strings.Join(strings.Fields(text), ""))
		g, err := sudoku.ParseGrid(text)
		if err == nil && (g.Size()*g.Size() != cells || must(sudoku.ParseGrid(g.String())) != g) {
			t.Errorf("read as the grid %v", g)
		}
		c, err := sudoku.ParseCandidates(text)
		if err == nil && (len(c.String()) != cells || must(sudoku.ParseCandidates(c.String())) != c) {
			t.Errorf("read as the candidates %v", c)
		}
		var cell, again sudoku.Cell
		if cell.UnmarshalText([]byte(text)) == nil &&
			(again.UnmarshalText([]byte(cell.String())) != nil || again != cell) {
			t.Errorf("read as the cell %v", cell)
		}
	})
}

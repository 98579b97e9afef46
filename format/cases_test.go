package format_test

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/format"
	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/testkit/reference"
)

// outcome is what one call of Read gave.
type outcome struct {
	format.Record
	err error
}

func (o outcome) String() string {
	if o.err != nil {
		return "error: " + o.err.Error()
	}
	return o.Record.String()
}

func drain(r *format.Reader) (all []outcome) {
	for {
		rec, err := r.Read()
		if err == io.EOF {
			return all
		}
		all = append(all, outcome{rec, err})
		if _, isBad := errors.AsType[*format.RecordError](err); err != nil && !isBad {
			return all
		}
	}
}

func readText(text string) []outcome { return drain(format.NewReader(strings.NewReader(text))) }

func listing(all []outcome) string {
	var text strings.Builder
	for _, o := range all {
		fmt.Fprintln(&text, o)
	}
	return text.String()
}

// caseFiles returns the text of each sample file, by its name.
func caseFiles(t testing.TB) map[string]string {
	paths, _ := filepath.Glob("testdata/cases/*")
	files := map[string]string{}
	for _, path := range paths {
		if ext := filepath.Ext(path); ext != ".want" && ext != ".expect" {
			text, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			files[filepath.Base(path)] = string(text)
		}
	}
	if len(files) == 0 {
		t.Fatal("there are no sample files")
	}
	return files
}

func companionOf(name, ext string) []byte {
	text, _ := os.ReadFile("testdata/cases/" + strings.TrimSuffix(name, filepath.Ext(name)) + ext)
	return text
}

func TestSampleFiles(t *testing.T) {
	for name, text := range caseFiles(t) {
		if strings.HasPrefix(name, "bad-") {
			continue
		}
		t.Run(name, func(t *testing.T) {
			got := readText(text)
			want, expect := companionOf(name, ".want"), companionOf(name, ".expect")
			if want != nil && listing(got) != string(want) {
				t.Errorf("got\n%swant\n%s", listing(got), want)
			}
			if want == nil || expect != nil {
				if len(got) != 1 || got[0].err != nil {
					t.Fatalf("got\n%swant one puzzle", listing(got))
				}
				checkExpectation(t, got[0].Record, expect)
			}
		})
	}
}

// checkExpectation compares a record with JSON for what 81 characters cannot hold.
func checkExpectation(t *testing.T, rec format.Record, text []byte) {
	var want map[string]json.RawMessage
	if err := json.Unmarshal(text, &want); err != nil {
		t.Fatal(err)
	}
	problem, err := board.ProblemOf(rec.Puzzle)
	if err != nil {
		t.Fatal(err)
	}
	rows, cols := problem.Board.Box()
	grid := func(key string, digits []uint8) any {
		if want[key][0] == '"' {
			return sudoku.MustGrid(digits)
		}
		return json.RawMessage(strings.ReplaceAll(fmt.Sprint(digits), " ", ","))
	}
	for key := range want {
		var got any
		switch key {
		case "size":
			got = rec.Puzzle.Size()
		case "box_rows":
			got = rows
		case "box_cols":
			got = cols
		case "diagonals":
			got = slices.Contains(rec.Puzzle.Rules.Extras(), "diagonal")
		case "givens":
			got = grid(key, rec.Puzzle.Givens.Digits())
		case "solution":
			for digits := range reference.Solutions(problem) {
				got = grid(key, digits)
			}
		case "state":
			state := rec.Puzzle.Givens.Digits()
			for cell, digit := range rec.Entries.Digits() {
				state[cell] += digit
			}
			got = grid(key, state)
		case "regions":
			var labels []byte
			for _, region := range rec.Puzzle.Rules.Regions() {
				labels = append(labels, board.Symbol(region+1))
			}
			got = string(labels)
		case "candidates":
			var words []string
			for _, set := range board.SetsOf(cmp.Or(rec.Puzzle.Candidates, rec.Marks)) {
				words = append(words, set.String())
			}
			got = words
		}
		encoded, _ := json.Marshal(got)
		if wanted := bytes.ReplaceAll(want[key], []byte(" "), nil); !bytes.Equal(encoded, wanted) {
			t.Errorf("%s: got %s, want %s", key, encoded, wanted)
		}
	}
}

// checkOutcomes takes for each record its text, or "error: " and a part of its message.
func checkOutcomes(t *testing.T, got []outcome, want []string) {
	t.Helper()
	matches := func(o outcome, want string) bool {
		part, isError := strings.CutPrefix(want, "error: ")
		return isError && o.err != nil && strings.Contains(o.err.Error(), part) || o.String() == want ||
			want == "good" && o.err == nil
	}
	if !slices.EqualFunc(got, want, matches) {
		t.Errorf("got\n%swant\n%s", listing(got), strings.Join(want, "\n"))
	}
}

func TestBadFiles(t *testing.T) {
	files := caseFiles(t)
	for name, want := range map[string][]string{
		"bad-80-cells.txt": {"error: line 1: found 80 cells, and a 9×9 puzzle has 81"},
		"bad-count-mismatch.txt": {"good", "good",
			"error: line 1: this line announces 3 puzzles, and the file has 2"},
		"bad-empty.txt":           {"error: the input is empty"},
		"bad-excel-15-digits.csv": {"error: line 2: the puzzle and its solution are all zeros after 15 digits"},
		"bad-excel-scientific.csv": {`error: line 2: the puzzle "4.00001E+78" is in scientific notation`,
			"error: line 3: the puzzle"},
		"bad-jigsaw-regions.txt":  {`error: region "A" has 8 cells and region "B" has 10 cells; each needs 9`},
		"bad-ocr-letter.txt":      {`error: line 1: character 16: r2c7 is "l"`},
		"bad-ragged-rows.txt":     {"error: line 4: row 4 has 8 cells and row 7 has 10 cells"},
		"bad-short-then-long.txt": {"good", "error: line 2: found 80 cells", "error: line 3: found 82 cells"},
		"bad-solo-seed.txt":       {"error: random seed"},
		"bad-truncated-last-grid.txt": {"good",
			`error: line 12: the grid that starts here ("Grid 02") ends after 6 of 9 rows`},
		"bad-zeros-lost-no-solution.csv": {"error: line 2: found 79 digits", "error: line 3: found 75 digits"},
	} {
		t.Run(name, func(t *testing.T) { checkOutcomes(t, readText(files[name]), want) })
	}

	// Givens that clash are read as they stand: that puzzle has no solution.
	first, second, _ := readText(files["bad-duplicate-row.txt"])[0].Puzzle.Clash()
	if first != (sudoku.Cell{}) || second != (sudoku.Cell{Col: 8}) {
		t.Errorf("the clash is at %v and %v", first, second)
	}
}

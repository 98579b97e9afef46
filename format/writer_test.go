package format_test

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/format"
	"github.com/sudoku/sudoku/internal/board"
)

// The formats that keep each part of a record, beyond its puzzle.
var (
	keepAll   = []format.Format{format.CSV, format.TSV, format.JSON, format.XLSX}
	keepTitle = append([]format.Format{format.Grid, format.Rows, format.Marks, format.SDK, format.OpenSudoku},
		keepAll...)
	keepEntries  = append([]format.Format{format.SDK, format.SDX, format.OpenSudoku, format.HoDoKu}, keepAll...)
	keepMarks    = append([]format.Format{format.OpenSudoku}, keepAll...)
	keepAlphabet = append([]format.Format{format.Line, format.Grid, format.Rows, format.DIMACS}, keepAll...)
)

// restateCandidates are the formats in which candidates become clues of allowed digits.
var restateCandidates = []format.Format{
	format.ISS, format.ISSLink, format.FPuzzles, format.FPuzzlesJSON, format.SudokuPad,
}

// write returns a file of those records that a format can hold, and which they are.
func write(f format.Format, records []format.Record) (text string, written []format.Record, err error) {
	var file bytes.Buffer
	w := format.NewWriter(&file, f)
	for _, rec := range records {
		err := w.Write(rec)
		if _, isRefused := errors.AsType[*format.RecordError](err); err == nil {
			written = append(written, rec)
		} else if !isRefused {
			return "", nil, err
		}
	}
	err = w.Close()
	return file.String(), written, err
}

// roundTrip writes records in a format, and compares what is read back.
func roundTrip(f format.Format, records []format.Record) error {
	if slices.Contains(restateCandidates, f) {
		hasCandidates := func(rec format.Record) bool { return !rec.Puzzle.Candidates.IsZero() }
		records = slices.DeleteFunc(slices.Clone(records), hasCandidates)
	}
	text, written, err := write(f, records)
	if err != nil || written == nil {
		return err
	}
	got := readText(text)
	if len(got) != len(written) {
		return fmt.Errorf("%s: wrote %d records as\n%sand read\n%s", f, len(written), text, listing(got))
	}
	for i, want := range written {
		if part := differingPart(f, got[i], want); part != "" {
			return fmt.Errorf("%s: the %s of record %d differs: wrote %q as\n%sand read\n%s", f, part, i+1,
				want.Title+" "+want.String(), text, listing(got))
		}
	}
	return nil
}

func differingPart(f format.Format, got outcome, want format.Record) string {
	rules, _ := got.Puzzle.ResolveRules()
	wantRules, _ := want.Puzzle.ResolveRules()
	keeps := func(formats []format.Format) bool { return slices.Contains(formats, f) }
	asCandidates := f == format.Marks || f == format.Sukaku
	switch {
	case got.err != nil, !rules.Equal(wantRules):
		return "rules"
	case asCandidates && !slices.Equal(narrowed(got.Puzzle), narrowed(want.Puzzle)):
		return "candidates"
	case !asCandidates && (got.Puzzle.Givens != want.Puzzle.Givens || got.Puzzle.Candidates != want.Puzzle.Candidates):
		return "puzzle"
	case keeps(keepTitle) && got.Title != want.Title:
		return "title"
	case keeps(keepEntries) && got.Entries != want.Entries:
		return "entries"
	case keeps(keepMarks) && got.Marks != want.Marks:
		return "marks"
	case keeps(keepAll) && (got.Solution != want.Solution || got.SolutionErr != nil):
		return "solution"
	case keeps(keepAlphabet) && got.Alphabet.Text(got.Puzzle.Givens) != want.Alphabet.Text(want.Puzzle.Givens):
		return "alphabet"
	}
	return ""
}

// narrowed returns a puzzle's candidates once no cell has a digit that a peer must have.
func narrowed(p sudoku.Puzzle) []board.Digits {
	problem, _ := board.ProblemOf(p)
	sets := problem.Candidates
	for before := []board.Digits(nil); !slices.Equal(before, sets); {
		before = slices.Clone(sets)
		for cell, set := range before {
			for _, peer := range problem.Board.Peers(cell) {
				if set.IsSingle() {
					sets[peer] &^= set
				}
			}
		}
	}
	if slices.Contains(sets, 0) {
		return nil
	}
	return sets
}

func writable() []format.Format {
	return slices.DeleteFunc(format.Formats(), func(f format.Format) bool { return !f.CanWrite() })
}

func TestSamplesReadBack(t *testing.T) {
	for name, text := range caseFiles(t) {
		var records []format.Record
		for _, o := range readText(text) {
			if o.err == nil {
				records = append(records, o.Record)
			}
		}
		for _, f := range writable() {
			if f == format.DIMACS && !strings.HasPrefix(name, "variant") { // the files are large
				continue
			}
			if err := roundTrip(f, records); err != nil {
				t.Errorf("%s as %v", name, err)
			}
		}
	}
}

// drawRecord draws a record of any size, rules, alphabet and density.
func drawRecord(t *rapid.T) format.Record {
	size := rapid.SampledFrom([]int{9, 9, 9, 9, 4, 6, 8, 10, 12, 16, 25}).Draw(t, "size")
	classic, _ := sudoku.NewRules(size)
	rows, cols := classic.Box()
	var rec format.Record
	switch rapid.IntRange(0, 9).Draw(t, "rules") {
	case 7:
		rec.Puzzle.Rules, _ = sudoku.NewRules(size, sudoku.Boxes(cols, rows))
	case 8:
		rec.Puzzle.Rules, _ = sudoku.NewRules(size, sudoku.Diagonals(), sudoku.AntiKing())
	case 9:
		regions := classic.Regions()
		a, b := cols-1, (rows-1)*size+cols
		regions[a], regions[b] = regions[b], regions[a]
		rec.Puzzle.Rules, _ = sudoku.NewRules(size, sudoku.Regions(regions), sudoku.Diagonals())
	}
	if name := rapid.SampledFrom([]string{"", "", "0-O", "A-Y", "1-25"}).Draw(t, "alphabet"); name != "" {
		rec.Alphabet, _ = format.ParseAlphabet(name)
	}
	rec.Title = rapid.SampledFrom([]string{"", "Book 1, no. 2", "=1+1", "'@x", `say "3"`, "123456789", "a <b> & ü",
		"rules=x", "# 5"}).Draw(t, "title")

	symbols := rapid.Permutation([]uint8("\x01\x02\x03\x04\x05\x06\x07\x08\x09\x0a\x0b\x0c\x0d\x0e\x0f\x10\x11\x12\x13\x14\x15\x16\x17\x18\x19")[:size]).Draw(t, "symbols")
	density, mix := rapid.SampledFrom([]uint64{30, 50, 5, 0, 95}).Draw(t, "density"), rapid.Uint64().Draw(t, "pattern")
	hasProgress := rapid.Bool().Draw(t, "progress")
	solution, givens, entries := make([]uint8, size*size), make([]uint8, size*size), make([]uint8, size*size)
	marks := make([]board.Digits, size*size)
	for cell := range solution {
		row, col := cell/size, cell%size
		solution[cell] = symbols[(row%rows*cols+row/rows+col)%size]
		marks[cell] = board.Only(int(solution[cell]))
		mix = mix*6364136223846793005 + 1442695040888963407
		switch chance := mix >> 33 % 100; {
		case cell == size+1 || cell == size*size-2: // so that there are always marks and an entry
			entries[cell] = solution[cell] * uint8(cell%2^size%2)
		case chance < density:
			givens[cell] = solution[cell]
		default:
			marks[cell] |= board.Digits(mix>>8) & board.UpTo(size)
		}
	}
	rec.Puzzle.Givens = sudoku.MustGrid(givens)
	switch rapid.IntRange(0, 5).Draw(t, "extra") {
	case 4:
		rec.Solution = sudoku.MustGrid(solution)
	case 5:
		rec.Puzzle.Givens, rec.Puzzle.Candidates, rec.Alphabet = sudoku.Grid{}, sudoku.Candidates(board.Pack(marks)),
			format.Alphabet{}
		return rec
	}
	if hasProgress {
		rec.Entries, rec.Marks = sudoku.MustGrid(entries), sudoku.Candidates(board.Pack(marks))
	}
	return rec
}

func TestRandomRecordsReadBack(t *testing.T) {
	for _, f := range writable() {
		if f == format.DIMACS {
			continue
		}
		t.Run(string(f), func(t *testing.T) {
			records := rapid.SliceOfN(rapid.Custom(drawRecord), 1, 3)
			for seed := range rounds(60) {
				if err := roundTrip(f, records.Example(seed)); err != nil {
					t.Fatalf("seed %d: %v", seed, err)
				}
			}
		})
	}
}

func rounds(n int) int {
	if testing.Short() {
		return n / 6
	}
	return n
}

func TestWriterRefusesWhatItCannotHold(t *testing.T) {
	for f, text := range map[format.Format]string{
		format.SDM: small, format.SDK: one + " rules=diagonal", format.Solo: one + " rules=windoku",
		format.Array: jigsaw + layout, format.Grid: strings.Repeat("123456789", 81),
	} {
		file, written, err := write(f, []format.Record{readText(text)[0].Record})
		if file != "" || written != nil || err != nil {
			t.Errorf("%s wrote %q, with error %v", f, file, err)
		}
	}
	if _, _, err := write(format.Loose, []format.Record{readText(one)[0].Record}); err == nil {
		t.Error("a format that is only read was written")
	}
}

func TestTitleIsNoFormula(t *testing.T) {
	rec := readText(one)[0].Record
	for title, want := range map[string]string{"=1+1": "'=1+1", "@SUM(A1)": "'@SUM(A1)", "-2": "'-2", "+x": "'+x",
		"\t=1": "\"'\t=1\"", "a;=1": `"a;=1"`, "＝1": "'＝1"} {
		rec.Title = title
		if file, _, _ := write(format.CSV, []format.Record{rec}); !strings.HasSuffix(file, one+",,"+want+",,\n") {
			t.Errorf("the title %q was written as\n%s", title, file)
		}
	}
}

// These samples are in the very form that the other program writes.
func TestWritesAsOtherProgramsDo(t *testing.T) {
	files := caseFiles(t)
	for name, f := range map[string]format.Format{
		"solo-ids.txt": format.Solo, "variant-solo-jigsaw.txt": format.Solo, "variant-solo-x.txt": format.Solo,
		"variant-jigsaw-162.txt": format.Jigsaw, "hodoku-library.txt": format.HoDoKu,
		"pm-sukaku-729.txt":    format.Sukaku,
		"sudocue-progress.sdx": format.SDX, "simple-sudoku-file.ss": format.SS, "line-no-final-newline.sdm": format.SDM,
	} {
		var records []format.Record
		for _, o := range readText(files[name]) {
			records = append(records, o.Record)
		}
		got, _, _ := write(f, records)
		if want := strings.TrimSpace(strings.ReplaceAll(files[name], "\r", "")) + "\n"; got != want {
			t.Errorf("%s: got\n%swant\n%s", name, got, want)
		}
	}
}

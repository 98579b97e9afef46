package format_test

import (
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/format"
	"github.com/sudoku/sudoku/internal/codec/source"
)

// silence stands for a program that waits for our answer.
type silence struct{ t *testing.T }

func (s silence) Read([]byte) (int, error) {
	s.t.Error("the reader waited for more input")
	return 0, io.EOF
}

func TestRecordsComeAtOnce(t *testing.T) {
	cases := map[string]string{
		"CR": one + "\r", "sparse 4×4": sparseSmall + "\n", "bad line": lines(one, "123456"),
		"prose": lines(one, "hello"),
		"bands": banded(one, spaces, ".", ""), "open array": `[{"puzzle":"` + one + "\"}\n",
		"open XML":       `<opensudoku><game data="` + one + "\"/>\n",
		"header and row": lines("puzzle", one), "first row counts up": bare("123456789" + strings.Repeat(".", 72)),
	}
	for name, text := range caseFiles(t) {
		// A saved game may have more sections, and an empty top row may be a margin.
		// Triples have no end but the next puzzle.
		waits := []string{"sadman-state.sdk", "sheet-paste-empty-first-row.tsv", "facts.lp", "triples.txt"}
		if strings.HasSuffix(text, "\n") && !strings.HasPrefix(name, "bad-") && !slices.Contains(waits, name) {
			cases[name] = text
		}
	}
	for name, text := range cases {
		t.Run(name, func(t *testing.T) {
			r := format.NewReader(io.MultiReader(strings.NewReader(text), silence{t}))
			all := readText(text)
			if strings.HasPrefix(name, "open") {
				all = all[:1]
			}
			for _, want := range all {
				if rec, err := r.Read(); (outcome{rec, err}).String() != want.String() {
					t.Errorf("got %v, want %v", outcome{rec, err}, want)
				}
			}
		})
	}
}

func TestSavedInOtherWays(t *testing.T) {
	wide := func(text string) string {
		var out []byte
		for _, r := range "\ufeff" + text {
			out = append(out, byte(r>>8), byte(r))
		}
		return string(out)
	}
	for name, text := range caseFiles(t) {
		if strings.HasPrefix(name, "enc-") || strings.HasPrefix(name, "bad-") {
			continue
		}
		want := listing(readText(text))
		unix := strings.TrimPrefix(strings.ReplaceAll(text, "\r\n", "\n"), "\ufeff")
		for way, saved := range map[string]string{
			"CRLF": strings.ReplaceAll(unix, "\n", "\r\n"), "CR": strings.ReplaceAll(unix, "\n", "\r"),
			"CR CR LF": strings.ReplaceAll(unix, "\n", "\r\r\n"), "UTF-16BE": wide(unix),
			"trailing spaces": strings.ReplaceAll(unix, "\n", " \n"), "no last line end": strings.TrimRight(unix, "\n"),
			"blank lines": "\n \n" + unix + "\n\n", "title": "Weekend puzzles, issue 12\n\n" + unix,
			"comment": "# 2024-03-09\n" + unix,
			"capitals": strings.NewReplacer("puzzle", "PUZZLE", "solution", "SOLUTION", "[Puzzle]", "[PUZZLE]", "xx",
				"XX").Replace(unix),
		} {
			if got := listing(readText(saved)); got != want {
				t.Errorf("%s with %s: got\n%swant\n%s", name, way, got, want)
			}
		}
		if got := listing(drain(format.NewReader(iotest.OneByteReader(strings.NewReader(text))))); got != want {
			t.Errorf("%s a byte at a time: got\n%swant\n%s", name, got, want)
		}
	}
}

func TestLongRecords(t *testing.T) {
	long := strings.Repeat("1", source.MaxRecord+1)
	runCases(t, []readCase{
		{"line", lines(one, long, two), want(one, "error: line 2: the record is longer than the limit of 1 MiB", two)},
		{"row", lines("puzzle,note", one+","+long, two+",x"), want("error: line 2: the record is longer", two)},
		{"object", lines(`{"puzzle":"`+one+`","note":"`+long+`"}`, `{"puzzle":"`+two+`"}`),
			want("error: line 1: the record is longer", two)},
		{"attribute", `<opensudoku><game data="` + long, want("error: the record is longer")},
		{"just within", lines(one + strings.Repeat(" ", source.MaxRecord-81)), want(one)},
	})
	const many = 12_000 // past the limit in all, and on one line
	document := `{"puzzles":[` + strings.Repeat(`{"puzzle":"`+one+`"},`, many) + "]}"
	if got := readText(document); len(got) != many || got[many-1].String() != one {
		t.Errorf("read %d records of %d; the last is %v", len(got), many, got[len(got)-1])
	}
}

func TestReadErrorEndsTheStream(t *testing.T) {
	broken := errors.New("broken")
	for _, text := range []string{lines(one) + two[:50], bare(one) + two[:9], `["` + one + "\",\n\"",
		`<opensudoku><game data="` + one + "\"/>\n<"} {
		got := drain(format.NewReader(io.MultiReader(strings.NewReader(text), iotest.ErrReader(broken))))
		if len(got) != 2 || got[0].String() != one || !errors.Is(got[1].err, broken) {
			t.Errorf("%q gave\n%s", text, listing(got))
		}
	}
}

func TestPartsAreKeptApart(t *testing.T) {
	state := oneSolved[:2] + one[2:]
	framed := func(puzzle string) string {
		return "*-----------*\n" + banded(puzzle, "|???|???|???|", ".", "|---+---+---|") + "*-----------*\n\n"
	}
	marks, _, _ := write(format.Marks, []format.Record{readText(state)[0].Record})
	for name, c := range map[string]struct {
		text, title, solution string
		hasProgress           bool
	}{
		"table":      {text: lines("Name,Quiz,Answer", "A,"+one+","+oneSolved), title: "A", solution: oneSolved},
		"lost zeros": {text: lines("puzzle,solution", zeros(one)[3:]+","+oneSolved), solution: oneSolved},
		"fields":     {text: lines(one + ":1:" + oneSolved + " # B"), title: "B", solution: oneSolved},
		"Latin-1":    {text: "R\xe4tsel\n" + bare(one) + "\n" + bare(oneSolved), title: "Rätsel", solution: oneSolved},
		"header":     {text: "#AMe\n#DC\n#LEasy\n" + bare(one), title: "C"},
		"clipboard":  {text: framed(one) + framed(state) + marks, hasProgress: true},
	} {
		got := readText(c.text)
		if rec := got[0]; len(got) != 1 || rec.String() != one || rec.Title != c.title ||
			rec.Solution.String() != c.solution ||
			(rec.Entries.Filled() == 2) != c.hasProgress || rec.Marks.IsZero() == c.hasProgress {
			t.Errorf("%s gave\n%swith title %q, solution %q, entries %q", name, listing(got), rec.Title, rec.Solution,
				rec.Entries)
		}
	}
	for solution, cause := range map[string]string{
		"1.76254E+80": "scientific", oneSolved[:15] + strings.Repeat("0", 66): "rounded", oneSolved[1:]: "80 cells",
		"": "missing",
	} {
		got := readText(lines("puzzle,solution", one+","+solution))[0]
		if got.String() != one || got.SolutionErr == nil || !strings.Contains(got.SolutionErr.Error(), cause) {
			t.Errorf("the solution %q gave %v and %v", solution, got, got.SolutionErr)
		}
	}
}

// taker takes each line that is offered, as the command does.
type taker struct {
	all   []outcome
	taken int
}

func (t *taker) TakeLines(text []byte, line int) (lines, bytes int, err error) {
	return t.TakeRows(text, &source.Layout{Columns: []source.Column{source.Puzzle}}, line)
}

func (t *taker) TakeRows(text []byte, layout *source.Layout, line int) (lines, bytes int, err error) {
	p, ok := layout.Fit(text, 0)
	if !ok || strings.Trim(string(text[p.Puzzle:][:81]), "0123456789._") != "" {
		return 0, 0, nil
	}
	rec := format.Record{Line: line}
	rec.Puzzle.Givens, _ = sudoku.ParseGrid(string(text[p.Puzzle:][:81]))
	if p.Solution >= 0 {
		rec.Solution, _ = sudoku.ParseGrid(string(text[p.Solution:][:81]))
	}
	t.all, t.taken = append(t.all, outcome{Record: rec}), t.taken+1
	return 1, int(p.Next), nil
}

func readInBulk(text string) (all []outcome, taken int) {
	var t taker
	s := source.New(strings.NewReader(text))
	s.Bulk = &t
	for r := format.NewReader(s); ; {
		rec, err := r.Read()
		if err == io.EOF {
			return t.all, t.taken
		}
		t.all = append(t.all, outcome{rec, err})
		if _, isBad := errors.AsType[*format.RecordError](err); err != nil && !isBad {
			return t.all, t.taken
		}
	}
}

func TestDataSetsAreTakenInBulk(t *testing.T) {
	files := caseFiles(t)
	for _, name := range []string{
		"csv-kaggle-1m.csv", "csv-kaggle-3m.csv", "csv-qqwing.csv", "csv-semicolon-bom.csv", "csv-sudoku-extreme.csv",
		"line-codegolf-count.txt",
		"line-comments-crlf.txt", "line-ed-semicolon.txt", "line-ed-space.txt", "line-exchange-bank.txt",
		"line-gsf-fields.txt", "line-tdoku-test.txt",
	} {
		got, taken := readInBulk(files[name])
		if want := readText(files[name]); listing(got) != listing(want) || taken != len(want)-1 {
			t.Errorf("%s: took %d lines in bulk, and got\n%s", name, taken, listing(got))
		}
	}
}

func TestOnlyANumberUnderAWeakNameIsTakenInBulk(t *testing.T) {
	text := lines("puzzle,type", one+",1", two+",25", three+`,"7"`, one+",2 killer", two+",diagonal")
	got, taken := readInBulk(text)
	if want := readText(text); listing(got) != listing(want) || taken != 2 {
		t.Errorf("took %d lines in bulk, and got\n%swant\n%s", taken, listing(got), listing(want))
	}
}

// choppyFile is all there, though each read of it ends with a line.
type choppyFile struct{ *strings.Reader }

func (f choppyFile) Read(p []byte) (int, error) { return f.Reader.Read(p[:min(len(p), 10)]) }

func TestAFileIsReadAlikeWhereverItsReadsEnd(t *testing.T) {
	rows := rowsOf(two, "?????????", "0")
	for lost := range rows {
		text := bare(zeros(one)) + lines(rows[:lost]...) + lines(rows[lost+1:]...) + bare(zeros(three))
		got := drain(format.NewReader(choppyFile{strings.NewReader(text)}))
		if want := listing(readText(text)); listing(got) != want {
			t.Errorf("without row %d, got\n%swant\n%s", lost+1, listing(got), want)
		}
	}
}

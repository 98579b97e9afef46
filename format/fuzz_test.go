package format_test

import (
	"strings"
	"testing"

	"github.com/sudoku/sudoku/format"
)

// fuzz checks what must hold for any input: no panic, records that are whole and
// in order, a line for each that reads back, and the same in bulk.
func fuzz(f *testing.F, cases []readCase, prefixes []string, formats ...format.Format) {
	for _, c := range cases {
		f.Add(c.text, uint8(0))
	}
	for name, text := range caseFiles(f) {
		for i, prefix := range prefixes {
			if strings.HasPrefix(name, prefix) {
				f.Add(text, uint8(i))
			}
		}
	}
	f.Fuzz(func(t *testing.T, text string, choice uint8) {
		r := format.NewReader(strings.NewReader(text))
		r.Format = formats[int(choice)%len(formats)]
		got := drain(r)
		if len(got) == 0 {
			t.Fatal("there was neither a record nor an error")
		}
		for _, o := range got {
			checkRecord(t, o)
		}
		if r.Format == "" {
			checkBulk(t, text, got)
		}
	})
}

func checkRecord(t *testing.T, o outcome) {
	if o.err != nil {
		return
	}
	size := o.Puzzle.Size()
	for _, part := range []int{o.Puzzle.Candidates.Size(), o.Puzzle.Rules.Size(), o.Entries.Size(), o.Marks.Size(),
		o.Solution.Size()} {
		if size == 0 || o.Line < 1 || part != 0 && part != size {
			t.Fatalf("%v on line %d has a part of size %d", o, o.Line, part)
		}
	}
	if _, err := o.Puzzle.ResolveRules(); err != nil {
		return // a size such as 7×7, whose regions the caller must give
	}
	again := readText(o.String())
	if len(again) != 1 || differingPart(format.Line, again[0], o.Record) != "" {
		t.Fatalf("%v reads back as\n%s", o, listing(again))
	}
}

func checkBulk(t *testing.T, text string, want []outcome) {
	got, _ := readInBulk(text)
	if listing(got) != listing(want) {
		t.Fatalf("in bulk\n%sand otherwise\n%s", listing(got), listing(want))
	}
	for i := range got {
		if got[i].Solution != want[i].Solution || got[i].Line != want[i].Line ||
			(got[i].SolutionErr == nil) != (want[i].SolutionErr == nil) {
			t.Fatalf("the solution or line of record %d differs in bulk", i+1)
		}
	}
}

func FuzzLines(f *testing.F) {
	fuzz(f, lineCases(), []string{"line-", "blank-", "pm-sukaku", "variant-jigsaw", "size16-1"}, "", format.Line, "",
		format.Pairs, format.Loose)
}

func FuzzGrids(f *testing.F) {
	fuzz(f, gridCases(), []string{"grid-", "sheet-", "pm-forum", "sadman", "simple", "sudocue", "size"}, "", "",
		format.Grid, format.Marks, format.SDX)
}

func FuzzTables(f *testing.F) {
	fuzz(f, tableCases(), []string{"csv-", "bad-excel", "bad-zeros"}, "", format.CSV)
}

func FuzzLiterals(f *testing.F) {
	fuzz(f, literalCases(), []string{"json-", "code-"}, "", format.JSON)
}

func FuzzOtherFormats(f *testing.F) {
	fuzz(f, otherCases(), []string{"triples", "facts", "sudokuwiki", "gnome", "plus", "space"}, "")
}

func FuzzClues(f *testing.F) { fuzz(f, clueCases(), nil, "") }

func FuzzOpenSudoku(f *testing.F) { fuzz(f, nil, []string{"opensudoku"}, format.OpenSudoku) }

func FuzzSoloAndHoDoKu(f *testing.F) {
	fuzz(f, nil, []string{"solo", "variant-solo", "bad-solo", "hodoku"}, format.Solo)
}

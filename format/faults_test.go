package format_test

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/sudoku/sudoku/format"
	"github.com/sudoku/sudoku/internal/codec/source"
)

func faultFile(t testing.TB, name string) string {
	text, err := os.ReadFile("testdata/faults/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

const (
	euler   = "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3.."
	sparse  = "1.7..4....8......435.....1....78...6.9..652......32.81..9..76...4.82..9.........."
	xCopied = "..2....9...7.3...41.68.......1.....56..379..24.....7.......38.13...2.5...5....9.."
	unknown = "error: looks like a rule"
)

func TestFilesThatAreEasilyMisread(t *testing.T) {
	for name, want := range map[string][]string{
		"cages.json":                {`error: in "cages"`},
		"rule-key.json":             {sparse + " rules=antiknight"},
		"prose-rules.csv":           {`error: --ignore-column "rules"`},
		"multiline-first-field.csv": {euler + " rules=diagonal", euler + " rules=diagonal"},
		"multiline-header.csv":      {euler},
		"first-row.csv":             {"error: line 2: the puzzle is empty", "good", "good"},
		"nohdr.csv":                 {"error: line 1: the puzzle is empty", "good", "good"},
		"wrapped.json":              {"error: no puzzle", "good", "good"},
		"cutline.txt":               {"good", "error: line 3", "good"},
		"solo.txt":                  {"error: line 1", "good", "good", "good", "good"},
		"extra-row.ss": {"error: line 1: the grid that starts here has 10 rows", "good", "good", "good",
			"good"},
		"solo-copy-jigsaw.txt":     {readText(faultFile(t, "solo-copy-jigsaw.id"))[0].String()},
		"solo-copy-x.txt":          {xCopied + " rules=diagonal"},
		"opensudoku-v3.opensudoku": {euler},
		"two-members.gz":           {"good", "good"},
		"zero-padded.gz":           {"good"},
		"x000D.xlsx":               {euler, euler},
		"sheet-typo.xlsx":          {`error: r1c6 is "10"`},
		"sheet-index-header.xlsx":  {"...4.2....3..1.."},
		"foreign-dimacs.cnf":       {"error: DIMACS formula"},
		"cover-matrix.csv":         slices.Repeat([]string{"error: exact cover"}, 6),
	} {
		t.Run(name, func(t *testing.T) { checkOutcomes(t, readText(faultFile(t, name)), want) })
	}
	for _, o := range readText(faultFile(t, "clue-patterns.txt")) {
		checkOutcomes(t, []outcome{o}, want("error: pattern of clues"))
	}
	got := readText(faultFile(t, "plus-blanks.csv"))[0].Puzzle.Givens.String()
	if !strings.HasPrefix(got, "...8.E6.B..CA.....C3D") {
		t.Errorf("the grid with + for blanks is %s", got)
	}
	if got := readText(faultFile(t, "cyrillic.opensudoku"))[0].Title; got != "Судоку" {
		t.Errorf("the title is %q", got)
	}
	for name, want := range map[string][]string{"hash.csv": {"#", "puzzle"},
		"multiline-header.csv": {"id", "puzzle", "rating\n(SE)"}} {
		if got := readText(faultFile(t, name))[0].Table.Names; !slices.Equal(got, want) {
			t.Errorf("the columns of %s are %q", name, got)
		}
	}
}

func savedGame(version int, cell func(value, isEditable int) string) string {
	data := fmt.Sprintf("version: %d&#10;", version)
	for _, digit := range zeros(one) {
		data += cell(int(digit-'0'), 1-min(int(digit-'0'), 1))
	}
	return `<opensudoku><game data="` + data + `"/></opensudoku>`
}

// packedBoard writes a puzzle as SudokuWiki's later links have it, with 1 and 2 marked in each blank.
func packedBoard(puzzle string) string {
	return "S9B" + strings.ReplaceAll("0"+strings.Join(strings.Split(puzzle, ""), "0"), "0.", "0l")
}

func otherCases() []readCase {
	rows, sheet := rowsOf(one, "?????????", "0"), strings.Repeat(",", 20)
	return []readCase{
		{"? in a line", lines(strings.ReplaceAll(one, ".", "?")), want(one)},
		{"? in grids", gridOf(one, "?????????", "?") + "\n" + gridOf(three, spaces, "?"), want(one, three)},
		{"+ in a line", lines(strings.ReplaceAll(one, ".", "+")), want(one)},
		{"+ in grids", gridOf(one, "?????????", "+") + "\n" + gridOf(three, spaces, "+") + "\n" +
			gridOf(two, commas, "+"), want(one, three, two)},
		{"+ between boxes", gridOf(one, "???+???+???", "."), want(one)},
		{"spaces, empty rows", gridOf(three, "?????????", " ") + "\n" + gridOf(two, "?????????", " "),
			want(three, two)},
		{"spaces, trimmed", regexp.MustCompile(" +\n").ReplaceAllString(gridOf(two, "?????????", " "), "\n"),
			want(two)},
		{"spaces, wide", gridOf(one, spaces, " "), want(one)},
		{"a full 4×4", gridOf(smallSolved, "? ? ? ?", "") + "\n" + gridOf(smallSolved, "?? ??", ""),
			want(smallSolved, smallSolved)},
		{"rows joined", lines(strings.Join(rows, ".")+".", strings.Join(rows, "-"), strings.Join(rows, "+")),
			want(one, one, one)},
		{"rows ended", gridOf(one, commas+";", ""), want(one)},
		{"MiniZinc", "n = 9;\nx = [| " + strings.Join(rowsOf(one, commas, "_"), " % a row\n| ") + " |];\n", want(one)},
		{"MiniZinc, ragged", "x = [|0," + strings.Join(rowsOf(one, commas, "0"), "|") + "|];\n",
			want("error: row 1 has 10 cells")},
		{"array2d", "x = array2d(1..9, 1..9, [" + spread(one, "0", ",") + "]);\n", want(one)},
		{"triples in CSV", "row,col,value\n" + lines(triplesOf(one, "%d,%d,%c")...), want(one)},
		{"triples from 0", lines("0 0 1", "0 1 2", "0 2 3", "3 0 3", "3 2 2"), want(small)},
		{"a triple too large", lines(triplesOf(one, "%d %d %c")...) + "9 9 10\n", want("error: outside a 9×9 grid")},
		{"a cell twice", lines(triplesOf(one, "%d %d %c")...) + "1 4 7\n", want("error: r1c4 is given as 2 and as 7")},
		{"facts on a line", lines(strings.Join(triplesOf(one, "x(%d, %d, %c)."), " "), "size(9)."), want(one)},
		{"packed triples", lines(strings.Join(triplesOf(one, "%d%d%c"), " "),
			strings.Join(triplesOf(two, "%d%d%c"), " ")+" 12"), want(one, `error: "12"`)},
		{"a solution in threes", lines(strings.Join(rowsOf(oneSolved, "???", ""), " ")), want(oneSolved)},
		{"entries", lines("+1"+one[1:], "+1"+one[1:]+":712 813"), want(one, one)},
		{"the last candidate", lines(":0000:x:." + oneSolved[1:] + ":111::"),
			want("error: 111 deletes the last candidate of r1c1")},
		{"SudokuWiki B", lines("https://www.sudokuwiki.org/sudoku.htm?bd="+packedBoard(one), packedBoard(two)[:150]),
			want(one, "error: has 162 characters")},
		{"SudokuWiki's X", lines("https://www.sudokuwiki.org/sudokux.aspx?bd=" + zeros(one)), want("error: variants")},
		{"OpenSudoku 4", savedGame(4, func(v, e int) string { return fmt.Sprintf("%d|1|64|%d|", v, e) }), want(one)},
		{"OpenSudoku 5", savedGame(5, func(v, e int) string { return fmt.Sprintf("%d|1|64|-1|%d|", v, e) }), want(one)},
		{"GNOME, twice", `{"cells":[` + strings.Repeat(`{"position":[0,0],"value":1,"fixed":true},`, 2) + "]}",
			want("error: listed twice")},
		{"lists of marks", `{"puzzle":"` + one + `","marks":[` + strings.Repeat("[1,2,3,4],", 81) + "]}", want(one)},
		{"a stray cell", strings.Replace(gridOf(one, commas+sheet, ""), sheet+"\n", ",,7"+sheet[2:]+"\n", 1),
			want("error: more than 9 columns")},
		{"a band missing", strings.SplitAfterN(banded(one, "???|???|???", ".", "---"), "---\n", 2)[1] + "\n" +
			banded(two, "???|???|???", ".", "---"), want("error: 6 of 9 rows", two)},
		{"a row twice, no gaps", lines(rows[0]) + bare(zeros(one)) + bare(zeros(two)), want("error: has 10 rows", two)},
		{"a link with others", lines("7 3x3:zzzb1 " + oneSolved + " # Monday"), want(strings.Repeat(".", 80) + "1")},
	}
}

func TestOtherFormats(t *testing.T) { runCases(t, otherCases()) }

func TestSavedMarks(t *testing.T) {
	for text, want := range map[string]string{
		savedGame(4, func(v, e int) string { return fmt.Sprintf("%d|1|64|%d|", v, e) }): "1.....7..",
		packedBoard(one): "12.......",
	} {
		if got := readText(text)[0].Marks.String(); !strings.HasPrefix(got, want) {
			t.Errorf("the marks are %s, and should start with %s", got, want)
		}
	}
}

const cages = "cage=8:r1c1,r1c2 odd=r5c5"

func clueCases() []readCase {
	blank := strings.Repeat(".", 81)
	object := func(members string) string { return `{"puzzle":"` + one + `",` + members + "}" }
	specs := `[{"kind":"cage","cells":["r1c1","r1c2"],"value":8},{"kind":"odd","cells":["r5c5"]}]`
	caged := one + " " + cages
	return []readCase{
		{"tags", lines(caged, blank+" odd=r5c5 cage=8:r1c1-r1c2 # Monday", two), want(caged, blank+" "+cages, two)},
		{"spaces in tags", lines(one+" cage = 8: r1c1, r1c2 odd=r5c5", two+" odd=r1c1 r1c2"), want(caged, asApart)},
		{"tags above", "# cage=8:r1c1,r1c2\nodd=r5c5\n" + bare(one) + bare(two), want(caged, two)},
		{"tags in a title", "Monday rules=diagonal\n" + bare(one), want(one + " rules=diagonal")},
		{"tags under", bare(one) + "# " + cages + "\n", want(one, "error: line 10: these tags have no puzzle")},
		{"rules add up", lines("# rules=windoku", one+";rules=diagonal antiking=true"),
			want(one + " rules=antiking,diagonal,windoku")},
		{"bare names", lines(one+" easy", one+" easy", one+" antiking", one+" odd=r5c5 nonconsecutive"),
			want(one, one, one+" rules=antiking", one+" rules=nonconsecutive odd=r5c5")},
		{"tags on an ID", lines("3x3:zzzc " + cages), want(blank + " " + cages)},
		{"unknown tag", lines(one+" wiggle=r1c1,r1c2", one+" killer=yes", one+" cages=abc", one+" hint=r4c5 ED=1.2"),
			want(`error: "wiggle"`, `error: "killer"`, `error: cages`, one)},
		{"JSON", object(`"constraints":` + specs), want(caged)},
		{"JSON tags", object(`"killer":true,"constraints":["cage=8:r1c1,r1c2","odd=r5c5"]`), want(caged)},
		{"JSON, unknown kind", object(`"constraints":[{"kind":"wiggle","cells":["r1c1"]}]`), want(`error: "wiggle"`)},
		{"JSON, unknown key", object(`"constraints":[{"kind":"cage","cells":["r1c1"],"sum":3}]`), want(`error: "sum"`)},
		{"keys for extras", lines(object(`"anti_king":true,"isDiagonal":1,"windoku":false`),
			object(`"variant":"Diagonal"`)),
			want(one+" rules=antiking,diagonal", one+" rules=diagonal")},
		{"keys for clues", lines(object(`"thermos":[[0,1,2]]`), object(`"odd":["r1c1"]`), object(`"type":"killer"`)),
			want(unknown, unknown, unknown)},
		{"more keys for clues", lines(object(`"dots":[{"a":0,"b":1}]`), object(`"lines":[[0,1,2]]`),
			object(`"mode":"killer"`), object(`"mode":"easy","lines":9,"dots":"yes"`)),
			want(unknown, unknown, unknown, one)},
		{"everyday keys", object(`"index":3,"sum":45,"x":1,"type":"easy","cages":[],"skyscraper":1,"constraints":324`),
			want(one)},
		{"rules around", `{"rules":"diagonal","data":[` + object(`"a":1`) + "]}", want(one + " rules=diagonal")},
		{"rules after", `{"data":[` + object(`"a":1`) + `],"rules":"diagonal"}`, want(one, "error: put it first")},
		{"rules by columns", `{"puzzle":["` + one + `","` + two + `"],"rules":["diagonal",null]}`,
			want(one+" rules=diagonal", two)},
		{"column", lines("puzzle,constraints", one+`,"`+cages+`"`, two+",",
			one+`,"`+strings.ReplaceAll(specs, `"`, `""`)+`"`), want(caged, two, caged)},
		{"columns for extras", lines("puzzle,antiking,variant", one+",0,classic", one+",0,classic",
			one+",TRUE,classic", one+",0,diagonal", one+",0,killer"),
			want(one, one, one+" rules=antiking", one+" rules=diagonal", unknown)},
	}
}

func TestClues(t *testing.T) {
	runCases(t, clueCases())
	for _, c := range clueCases() {
		checkBulk(t, c.text, readText(c.text))
	}
	rec := readText(one + " " + cages)[0].Record
	for _, f := range writable() {
		err := format.NewWriter(io.Discard, f).Write(rec)
		if err == nil {
			err = roundTrip(f, []format.Record{rec})
		} else if strings.Contains(err.Error(), "cage") || strings.Contains(err.Error(), "odd") {
			continue
		}
		if err != nil {
			t.Errorf("%s: %v", f, err)
		}
	}
}

func TestSidesOfBoxes(t *testing.T) {
	six := "1" + strings.Repeat(".", 35)
	tall := six + " box=3x2"
	object := func(members string) string { return `{"puzzle":"` + six + `",` + members + "}" }
	cases := []readCase{
		{"keys", lines(object(`"box_width":2,"box_height":3`), object(`"boxRows":3`), object(`"block_cols":2.0`),
			object(`"box_width":3,"box_height":2`)), want(tall, tall, tall, six)},
		{"pairs", lines(object(`"box":[3,2]`), object(`"box_shape":"(3, 2)"`), object(`"box_size":"3×2"`)),
			want(tall, tall, tall)},
		{"inner", object(`"metadata":{"box_rows":3,"box_cols":2}`), want(tall)},
		{"around", `{"box_width":2,"data":[` + object(`"a":1`) + "]}", want(tall)},
		{"no shapes", lines(object(`"box_width":50`), object(`"box":[10,20]`), object(`"box_w":3,"box_h":3`)),
			want(six, six, six)},
		{"columns", lines("puzzle,box_h,box_w", one+",3,3", one+",3,3", six+",3,2", six+",2,3", one+",3,3"),
			want(one, one, tall, six, one)},
		{"tags", lines(six+" box_rows=3 box_cols=2", six), want(tall, six)},
		{"a shape's tag", lines(six+" box_shape=3x2", six+" box_size=2"), want(tall, six)},
		{"as spreadsheets save them", lines("puzzle;box_h;box_w", six+";3,0;2,0", six+";3;NaN", six+";NaN;NaN"),
			want(tall, tall, six)},
		{"a pair after", `{"data":[` + object(`"a":1`) + `],"box":[2,3]}`, want(six)},
	}
	runCases(t, cases)
	for _, c := range cases {
		checkBulk(t, c.text, readText(c.text))
	}
}

func TestIgnoredColumns(t *testing.T) {
	for _, name := range []string{"prose-rules.csv", "cages.json"} {
		r := format.NewReader(strings.NewReader(faultFile(t, name)))
		r.Ignore = []string{"Rules", "cages"}
		checkOutcomes(t, drain(r), want(sparse))
	}
}

func TestSolutionsAreReadOrReported(t *testing.T) {
	both := `["` + oneSolved + `","` + twoSolved + `"]`
	for text, wantNote := range map[string]string{
		`{"puzzle":["` + one + `","` + two + `"],"solution":` + both +
			"}": "",
		`{"y":` + both + `,"x":[` + nested(one, "0") + "," + nested(two, "0") +
			"]}": "",
		`{"puzzle":{"3":"` + one + `","7":"` + two + `"},"solution":{"3":"` + oneSolved + `","7":"` + twoSolved +
			`"}}`: "",
		lines("1,"+one+",", "2,"+two+","+twoSolved): "",
		lines("puzzle,prediction", one+",", one+",",
			two+","+twoSolved): "prediction",
		`{"puzzle":"` + two + `","guess":` + nested(twoSolved, "") +
			"}": "guess",
		`{"data":[{"puzzle":"` + two + `"}],"solutions":["` + twoSolved +
			`"]}`: "solutions",
		`{"puzzle":"` + one + `","puzzle":"` + two + `"}`:   "line 1",
		`{"data":[{"puzzle":"` + two + `"}],"box_width":3}`: "line 1",
		lines(one+" "+three, two):                           "line 1", lines(one + " my diagonal one"): "line 1",
		lines("a,"+one+","+three, "b,"+two+","+three): "line 1",
	} {
		s := source.New(strings.NewReader(text))
		s.Bulk = new(taker)
		r, note := format.NewReader(s), ""
		r.Warn = func(line int, _ string) { note = cmp.Or(note, fmt.Sprint("line ", line)) }
		got := drain(r)
		note += strings.Join(r.Unchecked(), ",")
		if note != wantNote || wantNote == "" && got[len(got)-1].Solution.String() != twoSolved {
			t.Errorf("%s\ngave the note %q and\n%s", text, note, verdictsOf(got))
		}
	}
}

func TestLongColumns(t *testing.T) {
	const many = 14_000 // past the limit of a record
	column := func(grid string) string { return "[" + strings.Repeat(`"`+grid+`",`, many) + "]" }
	got := readText(`{"puzzle":` + column(one) + `,"solution":` + column(oneSolved) + "}")
	if len(got) != many || got[many-1].Solution.String() != oneSolved {
		t.Errorf("read %d records of %d; the last is %v", len(got), many, got[len(got)-1])
	}
}

func TestColumnsPastTheLimitAreStillRead(t *testing.T) {
	filler := `"ids":[` + strings.Repeat("1,", 1<<18) + "],"
	r := format.NewReader(strings.NewReader(`{"puzzle":["` + one + `"],` + filler + `"solution":["` + twoSolved +
		`"]}`))
	checkOutcomes(t, drain(r), want(one))
	if got := r.Unchecked(); !slices.Equal(got, want("solution")) {
		t.Errorf("the unchecked keys are %q", got)
	}
}

func TestHalvesOfALineAreNoTwoPuzzles(t *testing.T) {
	r := format.NewReader(strings.NewReader(lines(one[:40] + "#" + one[41:])))
	r.Warn = func(_ int, text string) { t.Error(text) }
	checkOutcomes(t, drain(r), want("error: r5c5"))
}

func TestSheetsAsSpreadsheetsSaveThem(t *testing.T) {
	const sparse = "8.1.9...2..7..58....46.7.....6...3...5.......3..5....9......1.....3..4...19.62..7"
	sheet := gridOf(sparse, commas, "")
	runCases(t, []readCase{
		{"semicolons", strings.ReplaceAll(sheet, ",", ";"), want(sparse)},
		{"tabs", strings.ReplaceAll(sheet, ",", "\t"), want(sparse)},
		{"spaces", strings.ReplaceAll(sheet, ",", ", "), want(sparse)},
		{"exponents", strings.ReplaceAll(sheet, "3", "3E+00"), want(sparse)},
		{"empty row of exact cover", strings.Repeat("0,", 4*81), want("error: exact cover")},
	})
}

func TestARuleAmongFactsIsReported(t *testing.T) {
	r := format.NewReader(strings.NewReader(lines(triplesOf(one, "clue(%d,%d,%c).")...) + "cage(a,12).\nsize(9).\n"))
	var notes []string
	r.Warn = func(_ int, text string) { notes = append(notes, text) }
	if got := drain(r); listing(got) != lines(one) || len(notes) != 1 || !strings.Contains(notes[0], "cage(") {
		t.Errorf("got\n%sand %q", listing(got), notes)
	}
}

// These are the first cells of a link on SudokuWiki, whose whole puzzle leaves r1c2 just 3, 7 and 8.
func TestALinkOfSudokuWiki(t *testing.T) {
	rec := readText("https://www.sudokuwiki.org/sudoku.htm?bd=S9B" + "015y2e685w68050609040i02" +
		strings.Repeat("00", 81-12))[0]
	if rec.err != nil || rec.String()[:12] != "1.....5694.2" || rec.Entries.At(1, 1) != 9 ||
		!slices.Equal(rec.Marks.At(0, 1), []int{3, 7, 8}) {
		t.Errorf("got %v, with the entries %v and the marks %v", rec, rec.Entries, rec.Marks)
	}
}

func TestARuleInAnInnerObjectIsReported(t *testing.T) {
	for inner, count := range map[string]int{
		`{"diagonal":true}`: 1, `{"more":{"cages":[{"sum":3}]}}`: 1, `{"diagonal":false,"type":"easy","index":3}`: 0,
	} {
		r := format.NewReader(strings.NewReader(`{"puzzle":"` + one + `","options":` + inner + "}"))
		var notes []string
		r.Warn = func(_ int, text string) { notes = append(notes, text) }
		if got := drain(r); listing(got) != lines(one) || len(notes) != count {
			t.Errorf("with %s, got\n%sand %q", inner, listing(got), notes)
		}
	}
}

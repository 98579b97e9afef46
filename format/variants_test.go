package format_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/url"
	"os"
	"strings"
	"testing"

	"github.com/sudoku/sudoku/format"
	"github.com/sudoku/sudoku/internal/codec/lzstring"
)

const (
	blank4 = "................"

	// A killer line but for its last cell. It has a slanting pointer, a cage without a sum,
	// and many cells in no cage.
	killerLine = "3<F<<0<00" + "A7<000000" + "^`0000000" + "000000000" + "000000000" + "000000000" +
		"000000000" + "000000000" + "00000000"
	killerTags = "cage=3:r1c1,r1c2 cage=15:r1c3,r1c4,r1c5 cage=r1c6,r1c7 cage=10:r2c1,r3c1,r3c2 cage=7:r2c2,r2c3"
)

// fpuzzles4 returns the JSON of a 4×4 puzzle with a first cell and some more members.
func fpuzzles4(cell, members string) string {
	grid := `[[` + cell + `,{},{},{}]` + strings.Repeat(`,[{},{},{},{}]`, 3) + `]`
	return strings.TrimSuffix(`{"size":4,"grid":`+grid+`,`+members, ",") + `}`
}

func ipuz4(variant, members string) string {
	return `{"version":"http://ipuz.org/v2","kind":["http://ipuz.org/sudoku` + variant + `#1"],` + members +
		`"puzzle":[[1,0,0,0],["0","2",0,0],[0,0,{"given":3},0],[0,0,0,0]]}`
}

func jsudoku(head, cells string) string {
	return head + cells + strings.Repeat("0:", 81-strings.Count(cells, ":"))
}

// variantCases has texts, and the puzzle that each is or a part of the message that it gets.
var variantCases = []struct{ text, want, wantErr string }{
	{text: ".Shape~4x4.~R1C1_1~R1C2_2_4~r1c3_1_3~R1C4_3_4",
		want: "1............... allowed=3,4:r1c4 even=r1c2 odd=r1c3"},
	{text: ".Diagonal~1.Diagonal~-1.AntiConsecutive.Shape~4x4", want: blank4 + " rules=diagonal,nonconsecutive"},
	{text: ".Shape~4x4.Container~a.GreaterThan~R1C2~R1C1~R2C2.End",
		want: blank4 + " greater=r1c2,r1c1 greater=r1c2,r2c2"},
	{text: ".Shape~4x4.LittleKiller~4~R4C2.LittleKiller~5~R2C4", want: blank4 +
		" little-killer=5:r2c4,r1c3 little-killer=4:r4c2,r3c3,r2c4"},
	{text: ".Shape~4x4.XSum~C2~~3", want: blank4 + " x-sum=3:r4c2,r3c2,r2c2,r1c2"},
	{text: "..Shape~4x4.NoBoxes", want: blank4 + " box=1x4"},
	{text: ".Shape~4x4.Jigsaw~1000100010001000", want: blank4 + " extra-region=r1c1,r2c1,r3c1,r4c1"},
	{text: ".Shape~4x4.RegionSumLine~R1C2~R1C3~R2C2~R1C2",
		want: blank4 + " region-sum=r1c2,r1c3 region-sum=r1c3,r2c2,r1c2"},
	{text: ".Cage~3~R1C1~R1C2.Lockout~4~R1C1~R1C2~R1C3", wantErr: `"Lockout" is not supported`},
	{text: ".AntiTaxicab.~R1C1_1", wantErr: `"AntiTaxicab" is not supported`},
	{text: ".Sum~5_=_1_2~R1C1~R1C2", wantErr: "is not a number"},
	{text: ".SameValues~2~R1C1~R1C2~R5C5~R5C6", wantErr: "only between single cells"},
	{text: ".Cage~3~R1C1~R1C1", wantErr: "r1c1 is named twice"},
	{text: ".Thermo~R1C1~RaC1", wantErr: "r10c1 is off the 9×9 grid"},
	{text: ".WhiteDot~R1C1~R3C3", wantErr: "share a side"},
	{text: ".~R1C1_10", wantErr: "digits from 1 to 9"},
	{text: ".Shape~4x6", wantErr: `shape "4x6"`},
	{text: ".Shape~4x4.Shape~6x6", wantErr: "4×4 already"},
	{text: ".NoBoxes.DisjointSets", wantErr: "only with boxes"},
	{text: strings.Repeat(".Thermo~R1C1~R1C2", 3000), wantErr: "the limit is 2000"},

	{text: fpuzzles4(`{"value":2,"given":true}`, `"nonconsecutive":true,"antiking":false,"lockout":[]`),
		want: "2............... rules=nonconsecutive"},
	{text: fpuzzles4(`{}`, `"nonconsecutive":true,"ratio":[{"cells":["R1C1","R1C2"]}]`),
		want: blank4 + " rules=all-white-dots black-dot=r1c1,r1c2"},
	{text: fpuzzles4(`{}`, `"negative":["ratio"]`), want: blank4 + " rules=all-black-dots"},
	{text: fpuzzles4(`{}`, `"negative":["ratio","xv"],"nonconsecutive":true`), want: blank4 + " rules=all-dots,all-xv"},
	{text: fpuzzles4(`{"givenPencilMarks":[1,4]}`, `"killercage":[{"cells":["R1C1","R2C1"],"value":5}]`),
		want: blank4 + " allowed=1,4:r1c1 cage=5:r1c1,r2c1"},
	{text: fpuzzles4(`{}`, `"arrow":[{"cells":["R2C2"],"lines":[["R2C2","R1C1"],["R2C2","R3C3","R3C4"]]}]`),
		want: blank4 + " arrow=r2c2,r1c1 arrow=r2c2,r3c3,r3c4"},
	{text: fpuzzles4(`{}`, `"littlekillersum":[{"cell":"R0C2","direction":"DR","value":"4"}]`),
		want: blank4 + " little-killer=4:r1c3,r2c4"},
	{text: fpuzzles4(`{}`, `"skyscraper":[{"cell":"R2C5","value":"2"}]`),
		want: blank4 + " skyscraper=2:r2c4,r2c3,r2c2,r2c1"},
	{text: fpuzzles4(`{}`, `"lockout":[{"lines":[["R1C1","R1C2"]]}]`),
		wantErr: `"lockout": this constraint is not supported`},
	{text: fpuzzles4(`{}`, `"negative":["foo"]`), wantErr: `"foo" is not supported`},
	{text: fpuzzles4(`{"parity":1}`, ``), wantErr: `unknown key "parity"`},
	{text: fpuzzles4(`{}`, `"killercage":[{"cells":["R1C1"],"repeats":true}]`), wantErr: `unknown key "repeats"`},
	{text: fpuzzles4(`{}`, `"killercage":[{"cells":["R1C1"],"value":"<4"}]`), wantErr: `"<4" is not a number`},
	{text: fpuzzles4(`{}`, `"xsum":[{"cell":"R2C2","value":"3"}]`), wantErr: "from just outside"},
	{text: fpuzzles4(`{}`, `"negative":["ratio"],"ratio":[{"cells":["R1C1","R1C2"],"value":"3"}]`),
		wantErr: "other than 2"},
	{text: fpuzzles4(`{"value":5,"given":true}`, ``), wantErr: "r1c1 has a number that is not from 1 to 4"},
	{text: fpuzzles4(`{"region":null}`, ``), wantErr: "r1c1 is in no region"},
	{text: "https://f-puzzles.com/?id=yabc1234", wantErr: "only an ID"},
	{text: "https://sudokupad.app/abcd1234", wantErr: "only an ID"},
	{text: "https://sudokupad.app/scl" + lzstring.Pack(`{"cells":[]}`), wantErr: "own format (scl)"},
	{text: "https://f-puzzles.com/?load=" + lzstring.Pack(fpuzzles4(`{}`, ``))[:40], wantErr: "is cut short"},
	{text: "https://f-puzzles.com/?load=" + lzstring.Pack(`{"size":4`), wantErr: "is damaged"},
	{text: one + " https://sudokupad.app/abcd1234", want: one},
	{text: one + ",https://sudokupad.app/abcd1234", want: one},
	{text: "From https://sudokupad.app/abcd1234\n" + one, want: one},
	{text: "https://f-puzzles.com/?id=yabc1234\n\n12..\n....\n....\n...1", want: "12.............1"},

	{text: killerLine + "0", want: strings.Repeat(".", 81) + " " + killerTags},
	{text: killerLine, wantErr: "has 80 characters"},
	{text: killerLine + ">", wantErr: "r9c9 points off the grid"},
	{text: killerLine[:79] + "><", wantErr: "from r9c8 go round"},
	{text: killerLine + "?", wantErr: "neither a sum nor a pointer"},
	{text: jsudoku("3x3:d:k:", "768:768:7:7:1281:"),
		want: strings.Repeat(".", 81) + " rules=diagonal cage=3:r1c1,r1c2 cage=5:r1c5"},
	{text: jsudoku("3x3:j:k:", ""), wantErr: `"3x3:j:k:" is not supported`},
	{text: "3x3::k:768:768:", wantErr: "has 2 cells"},
	{text: "2x2k:1o,aaa__baa__a__a__,3a8a4_6c9_6c4a", want: "1............... cage=3:r1c1,r1c2 cage=8:r1c3,r1c4,r2c4 " +
		"cage=4:r2c1,r3c1 cage=6:r2c2,r2c3 cage=9:r3c2,r4c1,r4c2 cage=6:r3c3,r3c4 cage=4:r4c3,r4c4"},
	{text: "2x2k:p,aaa__baa__a__a__", wantErr: "its cages and its sums"},

	{text: ipuz4("/killersudoku", `"cages":[{"cells":[[2,1],[3,1]],"value":5},{"rect":[1,3,1,4],"value":6,"operator":"+"}],`),
		want: "1....2....3..... cage=5:r1c2,r1c3 cage=6:r3c1,r4c1"},
	{text: "ipuz(" + ipuz4("/diagonalsudoku", `"date":"01/02/2020","org.example:id":7,`) + ")",
		want: "1....2....3..... rules=diagonal"},
	{text: ipuz4("", `"cages":[{"cells":[[2,1],[3,1]],"value":6,"operator":"*"}],`), wantErr: `the operator "*"`},
	{text: ipuz4("", `"cages":[{"cells":[[0,0],[1,0]],"value":3}],`), want: "1....2....3..... cage=3:r1c1,r1c2"},
	{text: ipuz4("", `"cages":[{"cells":[[0,0],[4,0]],"value":3}],`), wantErr: "count from 0"},
	{text: ipuz4("/calcudoku", ``), wantErr: "calcudoku#1\" is not supported"},
	{text: ipuz4("/jigsawsudoku", ``), wantErr: "needs 4 zones"},
	{text: ipuz4("", `"org.example:thermos":[1],`), wantErr: `unknown key "org.example:thermos"`},
}

func TestVariantCases(t *testing.T) {
	for _, c := range variantCases {
		got := readText(c.text)
		isRight := len(got) == 1 && got[0].String() == c.want
		if c.wantErr != "" {
			isRight = len(got) == 1 && got[0].err != nil && strings.Contains(got[0].err.Error(), c.wantErr)
		}
		if !isRight {
			t.Errorf("%.300s\nreads as %swant %s%s", c.text, listing(got), c.want, c.wantErr)
		}
	}
}

func writeOne(t *testing.T, f format.Format, rec format.Record) string {
	t.Helper()
	var text bytes.Buffer
	if err := format.NewWriter(&text, f).Write(rec); err != nil {
		t.Fatal(err)
	}
	return strings.TrimSpace(text.String())
}

func TestLinksAsPeoplePasteThem(t *testing.T) {
	want := readText(one + " " + killerTags)[0].Record
	link, iss := writeOne(t, format.FPuzzles, want), writeOne(t, format.ISS, want)
	_, packed, _ := strings.Cut(link, "load=")
	if !strings.Contains(packed, "+") || !strings.Contains(packed, "/") {
		t.Fatalf("%s has nothing to escape", packed)
	}
	const issSite = "https://sigh.github.io/Interactive-Sudoku-Solver/"
	for _, text := range []string{
		packed, "fpuzzles" + packed, "f-puzzles.com/?load=" + strings.TrimRight(packed, "="),
		link + ".", link + "&utm_source=mail", link + "#top", "<" + link + ">", "[A killer](" + link + ")",
		"Try " + link + " today", "Hi, try this: " + link, link + " # Monday", strings.ReplaceAll(link, "+", " "),
		"https://www.f-puzzles.com/?a=1&load=" + url.QueryEscape(packed),
		"https://www.f-puzzles.com/?load=" + url.QueryEscape(url.QueryEscape(packed)),
		"https://sudokupad.app/fpuz" + url.QueryEscape(packed) + "?setting-nogrid=1",
		"https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles" + packed,
		"name,puzzle\nMonday," + link, `{"puzzle":"` + link + `"}`,
		iss + ".", iss + " # Monday", "name,puzzle\nMonday," + iss,
		issSite + "?q=" + iss + ".", issSite + "?debug=1&q=" + strings.ReplaceAll(iss, "~", "%7E") + "&x=1",
		"(" + issSite + "?q=" + iss + ")", "See " + issSite + "?q=" + iss + ", which is new",
	} {
		if got := readText(text); len(got) != 1 || got[0].String() != want.String() {
			t.Errorf("%s\nreads as %s", text, listing(got))
		}
	}
}

func TestTheCommasOfAnIDAreNoColumns(t *testing.T) {
	for _, id := range []string{"2x2k:1o,aaa__baa__a__a__,3a8a4_6c9_6c4a", "4j:a4g1c3b,daa_bb___a__a"} {
		puzzle := readText(id)[0]
		if puzzle.err != nil {
			t.Fatal(puzzle.err)
		}
		for _, text := range []string{id + " hard", "7. " + id, id + " # Monday", id + "\thard"} {
			checkOutcomes(t, readText(lines(text, text)), want(puzzle.String(), puzzle.String()))
		}
	}
}

func TestISSWithWhiteSpace(t *testing.T) {
	killer := readText(one + " " + killerTags)[0].Record
	whole, classic := writeOne(t, format.ISS, killer), writeOne(t, format.ISS, readText(two)[0].Record)
	byLines := strings.ReplaceAll(whole, ".", "\n.")[1:]
	clues, givens, _ := strings.Cut(byLines, "\n.~")
	for text, puzzles := range map[string][]string{
		byLines: {killer.String()},
		strings.ReplaceAll(byLines, "\n", "\r\n  "):          {killer.String()},
		".~" + givens + "\n" + clues:                         {killer.String()},
		strings.ReplaceAll(whole, ".", " ."):                 {killer.String()},
		"x.org/?q=" + strings.ReplaceAll(whole, "~R", " ~R"): {killer.String()},
		byLines + "\n\n" + byLines + "\n" + whole:            {killer.String(), killer.String(), killer.String()},
		lines(classic, ".~R1C1_1", classic):                  {two, "1" + strings.Repeat(".", 80), two},
		lines(classic, classic, whole):                       {two, two, killer.String()},
		byLines + "\n.Or\n.End\n\n" + classic:                {`error: line 1: in ISS's ".Or"`, two},
	} {
		t.Run(text, func(t *testing.T) { checkOutcomes(t, readText(text), puzzles) })
	}

	var list strings.Builder
	writer, small := format.NewWriter(&list, format.ISS), want(two, blank4, "1"+blank4[1:], blank4, two)
	small = append(small, strings.Repeat(".", 81)+" rules=antiking", "1"+strings.Repeat(".", 80), two)
	for _, o := range readText(lines(small...)) {
		if err := writer.Write(o.Record); err != nil {
			t.Fatal(err)
		}
	}
	checkOutcomes(t, readText(list.String()), small)
}

func TestAPuzzleIsNotMistakenForItsSolution(t *testing.T) {
	solution := "123456789456789123789123456231564897564897231897231564312645978645978312978312645"
	for _, f := range []format.Format{format.Killer, format.ISS, format.ISSLink, format.FPuzzles, format.SudokuPad} {
		want := readText(killerLine + "0")[0].Record
		for _, gap := range []string{" ", "\t"} {
			got := readText(writeOne(t, f, want) + gap + solution)
			if len(got) != 1 || got[0].String() != want.String() || got[0].Solution.String() != solution {
				t.Errorf("%s and %q and a solution read as %s", f, gap, listing(got))
			}
		}
	}
}

func TestVariantFormatsKeepWhatTheyHaveAPlaceFor(t *testing.T) {
	want := readText(`{"puzzle":"1....2..........","entries":".3..............","solution":"1324423124133142",` +
		`"marks":"1 3 24 24 4 2 13 13 1234 14 1234 1234 1234 14 1234 1234"}`)[0].Record
	want.Title, want.Author, want.WrittenRules = `A <b> & "ü" 😀`, "Ann", "No fog."
	if want.Entries.IsZero() || want.Marks.IsZero() {
		t.Fatal("the record lacks a part")
	}
	for _, f := range []format.Format{format.FPuzzles, format.FPuzzlesJSON, format.SudokuPad, format.IPuz} {
		got := readText(writeOne(t, f, want))[0]
		if got.Title != want.Title || got.Author != want.Author || got.WrittenRules != want.WrittenRules ||
			got.Solution != want.Solution || got.Entries != want.Entries || got.Marks != want.Marks {
			t.Errorf("%s: got %+v", f, got.Record)
		}
	}
}

func TestUnreadPartsAreNamedAndKept(t *testing.T) {
	const line = `"lines":[["R1C1","R1C2"]]`
	const decoration = `"line":[{` + line + `,"fromConstraint":"Renban"}]`
	for text, want := range map[string]string{
		fpuzzles4(`{"c":"#FFFFFF"}`, `"line":[]`):                           "",
		fpuzzles4(`{}`, `"renban":[{`+line+`}],`+decoration):                "",
		fpuzzles4(`{}`, decoration):                                         "drawings",
		fpuzzles4(`{"c":"#A8A8A8"}`, ``):                                    "drawings",
		fpuzzles4(`{}`, `"sandwichsum":[{"cell":"R0C1"}]`):                  "drawings",
		fpuzzles4(`{}`, `"ruleset":"Knights never agree."`):                 "written rules",
		fpuzzles4(`{}`, `"ruleset":"See the line.","line":[{`+line+`}]`):    "written rules and drawings",
		strings.Replace(ipuz4("", ``), `:3}`, `:3,"style":{"color":1}}`, 1): "drawings",
	} {
		rec := readText(text)[0]
		again := readText(writeOne(t, format.SudokuPad, rec.Record))[0]
		if rec.Unread() != want || again.Unread() != want {
			t.Errorf("%s has %q unread, and %q as a link; want %q", text, rec.Unread(), again.Unread(), want)
		}
	}
}

func TestNewerKindsAreDrawnToo(t *testing.T) {
	rec := readText(blank4 + " renban=r1c2,r1c1,r1c3 x-sum=3:r1c1-r4c1")[0].Record
	var got struct {
		Line []struct{ Lines [][]string }
		Text []struct{ Cells []string }
	}
	if err := json.Unmarshal([]byte(writeOne(t, format.FPuzzlesJSON, rec)), &got); err != nil {
		t.Fatal(err)
	}
	if drawn, want := fmt.Sprint(got), "{[{[[R1C2 R1C1] [R1C2 R1C3]]}] [{[R0C1]}]}"; drawn != want {
		t.Errorf("got %s, want %s", drawn, want)
	}
}

func TestVariantFormatsRefuseByName(t *testing.T) {
	empty := strings.Repeat(".", 81)
	for _, c := range []struct {
		format     format.Format
		text, want string
	}{
		{format.ISS, empty + " slow-thermo=r1c1,r1c2", "the clue slow-thermo=r1c1,r1c2"},
		{format.ISS, empty + " white-dot=2:r1c1,r1c2", "the clue white-dot=2:"},
		{format.ISS, empty + " rules=all-white-dots white-dot=r1c1,r1c2", "the rule all-white-dots"},
		{format.ISS, strings.Repeat(".", 625), "a 25×25 puzzle"},
		{format.FPuzzles, empty + " sum=4:r1c1,r5c5", "the clue sum=4:"},
		{format.FPuzzles, empty + " rules=nonconsecutive black-dot=r1c1,r1c2", "the rule nonconsecutive"},
		{format.Killer, one + " " + killerTags, "givens"},
		{format.Killer, empty + " cage=3:r1c1,r5c5", "in pieces"},
		{format.Killer, empty + " cage=3:r1c1,r1c2", "so few cages"},
		{format.JSudoku, empty + " cage=3:r1c1,r1c2 cage=4:r1c1,r2c1", "overlap, as at r1c1"},
		{format.JSudoku, empty + " " + killerTags, "without a sum"},
		{format.Solo, empty + " " + killerTags, "leave out r1c8"},
		{format.IPuz, empty + " thermo=r1c1,r1c2", "the clue thermo="},
	} {
		var text bytes.Buffer
		err := format.NewWriter(&text, c.format).Write(readText(c.text)[0].Record)
		if err == nil || !strings.Contains(err.Error(), c.want) || text.Len() > 0 {
			t.Errorf("%s wrote %q with the error %v, want %q", c.format, &text, err, c.want)
		}
	}
}

func TestALinkMayNotUnpackPastTheLimit(t *testing.T) {
	link := "https://f-puzzles.com/?load=" + lzstring.Pack(`{"title":"`+strings.Repeat("a", 1<<20))
	if got := listing(readText(link)); len(link) > 4000 || !strings.Contains(got, "the limit of 1048576") {
		t.Errorf("a link of %d characters reads as %s", len(link), got)
	}
}

// fuzzVariant checks that whatever is read can be written in its format again, or is refused.
func fuzzVariant(f *testing.F, written format.Format, seedsStart ...string) {
	samples, _ := os.ReadFile("testdata/variants/iss.tsv")
	for _, o := range readText(string(samples)) {
		text, _, _ := write(written, []format.Record{o.Record})
		f.Add(text)
	}
	for _, c := range variantCases {
		for _, start := range seedsStart {
			if strings.HasPrefix(c.text, start) && len(c.text) < 1000 {
				f.Add(c.text)
			}
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, o := range readText(text) {
			checkRecord(t, o)
			file, held, _ := write(written, []format.Record{o.Record})
			if again := readText(file); held != nil && (len(again) != 1 || again[0].err != nil) {
				t.Fatalf("%v is written as %sand reads as %s", o, file, listing(again))
			}
		}
	})
}

func FuzzISS(f *testing.F) {
	f.Add(".Shape~4x4\n.Cage~3~R1C1~R1C2\n.~R4C4_1\n\n.AntiKing .Thermo~R1C1 ~R1C2\n")
	fuzzVariant(f, format.ISSLink, ".")
}

func FuzzFPuzzlesJSON(f *testing.F)  { fuzzVariant(f, format.FPuzzlesJSON, `{"size"`) }
func FuzzFPuzzlesLinks(f *testing.F) { fuzzVariant(f, format.SudokuPad, "https:") }
func FuzzKillerLines(f *testing.F)   { fuzzVariant(f, format.Killer, "3<") }
func FuzzJSudoku(f *testing.F)       { fuzzVariant(f, format.JSudoku, "3x3:") }
func FuzzSoloKillers(f *testing.F)   { fuzzVariant(f, format.Solo, "2x2k") }
func FuzzIPuz(f *testing.F)          { fuzzVariant(f, format.IPuz, `{"version"`) }

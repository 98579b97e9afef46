package api

import (
	"bytes"
	"compress/gzip"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/ops"
	"github.com/sudoku/sudoku/internal/teach/textbook"
)

const (
	hard   = "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......"
	solved = "417369825632158947958724316825437169791586432346912758289643571573291684164875293"
)

func post(route, body string, most time.Duration) Response {
	job, err := Parse(route, []byte(body))
	if err != nil {
		return Refusal(err)
	}
	return job.Run(context.Background(), most)
}

// fetch returns an answer that must be JSON with the status 200. HARD stands for that puzzle.
func fetch[T any](t *testing.T, route, body string) (value T) {
	t.Helper()
	response := post(route, strings.ReplaceAll(body, "HARD", hard), time.Minute)
	if err := json.Unmarshal(response.Body, &value); err != nil || response.Status != 200 {
		t.Fatalf("%s %.200s: %d %.200s (%v)", route, body, response.Status, response.Body, err)
	}
	return value
}

func gzipped(text string) string {
	var file bytes.Buffer
	w := gzip.NewWriter(&file)
	fmt.Fprint(w, text)
	w.Close()
	return string(ops.MustMarshal(file.Bytes()))
}

var refusals = []struct{ route, body, code, cause string }{
	{"solve", ``, "bad_request", "must be a JSON object"},
	{"solve", `"HARD"`, "bad_request", "must be a JSON object"},
	{"solve", `HARD`, "bad_request", "not JSON at byte 3"},
	{"solve", `{"puzzle":"HARD"`, "bad_request", "cut short"},
	{"solve", `{"puzzle":"HARD"}{}`, "bad_request", "more after"},
	{"solve", `{"puzle":"HARD"}`, "bad_request", `unknown field "puzle"`},
	{"solve", `{"puzzle":[1]}`, "bad_request", "puzzle: found array, and want a string"},
	{"solve", `{}`, "bad_request", "there is no puzzle"},
	{"solve", `{"puzzle":"HARD","file":""}`, "bad_request", "not both"},
	{"solve", `{"puzzle":"HARD","puzzles":[]}`, "bad_request", "does not go with"},
	{"solve", `{"puzzle":"HARD","timeout":-1}`, "bad_request", "timeout"},
	{"solve", `{"puzzle":"HARD","rules":"killer"}`, "bad_request", `rules: unknown rule "killer"`},
	{"solve", `{"puzzle":"HARD","box":"2x3"}`, "bad_puzzle", "2×3"},
	{"solve", `{"puzzle":"HARD1"}`, "bad_puzzle", "82"},
	{"solve", `{"puzzle":"HARD\nHARD"}`, "bad_puzzle", "line 2: this is a second puzzle"},
	{"solve", `{"puzzle":"HARD","candidates":"123"}`, "bad_puzzle", "candidates: found 3"},
	{"solve", `{"puzzles":[` + strings.Repeat(`"",`, maxPuzzles) + `""]}`, "too_large", "10001 puzzles"},
	{"count", `{"puzzle":"HARD","limit":-1}`, "bad_request", "limit: found number -1"},
	{"check", `{"puzzle":"HARD","entries":"1..............."}`, "bad_puzzle", "4×4"},
	{"check", `{"puzzle":"HARD","solution":"1234341221434321"}`, "bad_puzzle", "differ in size"},
	{"rate", `{"puzzle":"HARD","max":0.5}`, "bad_request", "max"},
	{"hint", `{"puzzle":"HARD","detail":"all"}`, "bad_request", "nudge, technique, full"},
	{"generate", `{"count":0}`, "bad_request", "count is 0"},
	{"generate", `{"size":7}`, "bad_request", "add jigsaw"},
	{"generate", `{"clues":"16"}`, "bad_request", "17"},
	{"generate", `{"clues":"17","timeout":0.01}`, "out_of_time", "time allowed"},
	{"convert", `{"puzzle":"HARD","to":"pairs"}`, "bad_request", "choose from line"},
	{"convert", `{"puzzle":"HARD","rules":"diagonal","to":"sdk"}`, "bad_puzzle", "cannot hold"},
	{"convert", `{"puzzle":"HARD\nHARD1\nHARD"}`, "bad_puzzle", "line 2"},
	{"inspect", `{"file":` + gzipped(strings.Repeat(hard+"\n", maxPuzzles+1)) + `}`, "too_large", "10000 puzzles"},
	{"inspect", `{"file":` + gzipped(strings.Repeat("\n", 2*maxLines)) + `}`, "too_large", "lines"},
	{"inspect", `{"puzzle":"HARD","index":1}`, "bad_request", "last puzzle is at 0"},
	{"print", `{"puzzle":"................"}`, "bad_puzzle", "more than one solution"},
	{"print", `{"puzzle":"HARD","title":"数独"}`, "bad_request", "no glyph"},
	{"print", `{"puzzle":"HARD","per_page":3}`, "bad_request", "1, 2, 4, 6"},
	{"trace", `{"puzzle":"HARD","method":"magic"}`, "bad_request", "backtrack"},
	{"slove", `{}`, "not_found", "solve"},
}

func TestRefusalsNameTheCause(t *testing.T) {
	for _, c := range refusals {
		response := post(c.route, strings.ReplaceAll(c.body, "HARD", hard), time.Minute)
		var got struct{ Error Error }
		err := json.Unmarshal(response.Body, &got)
		if err != nil || got.Error.Code != c.code || !strings.Contains(got.Error.Message, c.cause) {
			t.Errorf("%s %.80s: %d %.300s, want %s about %q", c.route, c.body, response.Status, response.Body, c.code,
				c.cause)
		}
	}
}

func TestBatchKeepsOrderAndSurvivesABadPuzzle(t *testing.T) {
	type list struct {
		Results []struct{ Status, Solution string }
	}
	got := fetch[list](t, "solve", `{"puzzles":["HARD","12","................","11.............."]}`)
	if want := "{[{unique " + solved + "} {invalid } {multiple } {none }]}"; fmt.Sprint(got) != want {
		t.Errorf("got %v, want %s", got, want)
	}
	late := fetch[list](t, "rate", `{"puzzles":["HARD","HARD"],"timeout":1e-9}`)
	if fmt.Sprint(late) != "{[{unknown } {unknown }]}" {
		t.Errorf("out of time: %v", late)
	}
}

func TestInspectGivesThePuzzleAndItsPeers(t *testing.T) {
	got := fetch[struct {
		Puzzle         string
		SourceAlphabet string `json:"source_alphabet"`
		Total          int
		Units          []unit
		Pairs          [][2]int
	}](t, "inspect", `{"file":`+gzipped("W...............\n.O.............D\n")+
		`,"alphabet":"WORD","index":1,"rules":"antiking"}`)
	// Cells that touch at a corner, and are in different boxes.
	pairs := [][2]int{{1, 6}, {2, 5}, {4, 9}, {5, 8}, {5, 10}, {6, 9}, {6, 11}, {7, 10}, {9, 14}, {10, 13}}
	if got.Puzzle != ".2.............4" || got.SourceAlphabet != "WORD" || got.Total != 2 || len(got.Units) != 12 ||
		!slices.Equal(got.Pairs, pairs) {
		t.Errorf("%+v", got)
	}
}

func TestTraceWindowsJoinUpAndEndInTheSolution(t *testing.T) {
	type window struct {
		Status string
		Total  *int
		Moves  []struct {
			Step    int
			Changes []struct {
				Cell, Digit int
				Candidates  string
				Guessed     bool
			}
		}
	}
	const puzzle = "7....1...18...64....3...12..96.8.2...18.59.3.3..4.............2..5....8.....4.3.."
	solution := fetch[struct{ Solution string }](t, "solve", `{"puzzle":"`+puzzle+`"}`).Solution
	for _, method := range textbook.MethodNames() {
		request := func(start, limit int) window {
			return fetch[window](t, "trace",
				fmt.Sprintf(`{"puzzle":%q,"method":%q,"start":%d,"limit":%d}`, puzzle, method, start, limit))
		}
		replay := func(w window) (cells [81]string, digits []byte) {
			digits = make([]byte, 81)
			for _, move := range w.Moves {
				for _, c := range move.Changes {
					cells[c.Cell], digits[c.Cell] = fmt.Sprint(c), board.Symbol(c.Digit)
					if c.Digit == 0 && c.Candidates == "" {
						cells[c.Cell] = ""
					}
				}
			}
			return cells, digits
		}
		walked, _ := replay(request(0, 51))
		if jumped, _ := replay(request(50, 1)); walked != jumped {
			t.Errorf("%s: step 50 differs by the way to it", method)
		}
		end := request(1<<30, 1)
		if _, digits := replay(request(*end.Total-5, 100)); end.Status != "solvable" || string(digits) != solution {
			t.Errorf("%s ends %s at %s", method, end.Status, digits)
		}
	}
}

func TestReadingObeysTheDeadline(t *testing.T) {
	file := gzipped(strings.Repeat("# a comment\n", maxLines-1) + hard)
	for _, route := range []string{"solve", "convert"} {
		if got := post(route, `{"file":`+file+`}`, time.Millisecond); got.Status != 504 {
			t.Errorf("%s: %d %.200s", route, got.Status, got.Body)
		}
	}
}

func TestTitlesStayText(t *testing.T) {
	svg := string(post("print", `{"puzzle":"`+hard+`","to":"svg","title":"<b>&"}`, time.Minute).Body)
	if !strings.Contains(svg, "<title>&lt;b&gt;&amp;</title>") {
		t.Errorf("%.400s", svg)
	}
}

func FuzzRequest(f *testing.F) {
	for _, c := range refusals {
		if len(c.body) < 200 {
			f.Add(uint8(slices.Index(Routes(), c.route)), strings.ReplaceAll(c.body, "HARD", hard))
		}
	}
	f.Fuzz(func(t *testing.T, route uint8, body string) {
		response := post(Routes()[int(route)%len(routes)], body, 20*time.Millisecond)
		isJSON := response.Type == TypeJSON
		if isJSON && !json.Valid(response.Body) || !isJSON && response.Status != 200 {
			t.Errorf("%d %s %s", response.Status, response.Type, response.Body)
		}
	})
}

func TestEachRequestStartsFromTheDefaults(t *testing.T) {
	type answer struct{ Seed, Count uint64 }
	first := fetch[answer](t, "generate", `{"size": 4}`)
	if fetch[answer](t, "generate", `{"size": 4}`) == first {
		t.Error("two requests got one seed")
	}
	fetch[answer](t, "count", `{"puzzle": "................", "limit": 2}`)
	if got := fetch[answer](t, "count", `{"puzzle": "................"}`).Count; got != 288 {
		t.Errorf("counted %d, want 288", got)
	}
}

package rule_test

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/rule"
	"github.com/sudoku/sudoku/internal/solve/propagate"
	"github.com/sudoku/sudoku/internal/testkit/corpus"
)

func TestEveryKindIsDescribedDrawnAndReadBack(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	for _, k := range rule.Kinds() {
		if k.Title == "" || k.Sentence == "" || (k.Usage == "") != k.IsExtra() {
			t.Errorf("%s lacks its words", k.Name)
		}
		for range 20 {
			spec, _ := corpus.RandomConstraint(rng, k, board.Classic9(), nil)
			b, err := rule.Compile(9, []rule.Spec{spec})
			if err != nil {
				t.Fatal(err)
			}
			checkReadsBack(t, b)
			shapes := rule.Shapes(b)
			if shapes == nil && !k.IsExtra() {
				t.Errorf("%v is not drawn", spec)
			}
			checkShapes(t, b)
		}
	}
}

func checkReadsBack(t *testing.T, b *board.Board) {
	text := rule.TextOf(b)
	if read, err := text.Compile(b.Size()); err != nil || !read.Equal(b) {
		t.Errorf("%v is read back as %v, %v", text, rule.TextOf(read), err)
	}
	var specs []rule.Spec
	object, _ := json.Marshal(rule.SpecsOf(b))
	if err := json.Unmarshal(object, &specs); err != nil || !slices.Equal(specs, rule.SpecsOf(b)) {
		t.Errorf("%s is read back as %v, %v", object, specs, err)
	}
}

func checkShapes(t *testing.T, b *board.Board) {
	for _, shape := range rule.Shapes(b) {
		for _, p := range shape.Points {
			if isNear := min(p[0], p[1]) >= -1 && max(p[0], p[1]) <= float64(b.Size()+1); !isNear {
				t.Errorf("%v is drawn at %v", rule.TextOf(b), p)
			}
		}
	}
}

func TestCluesShareTheirGeometry(t *testing.T) {
	first, _ := rule.Text{Extras: "diagonal", Clues: "cage=3:r1c1,r1c2"}.Compile(9)
	second, _ := rule.Text{Extras: "diagonal", Clues: "cage=4:r1c1,r1c2"}.Compile(9)
	if first.Equal(second) || &first.Units()[0] != &second.Units()[0] {
		t.Error("want different boards with the same units")
	}
}

func TestTooManyCluesAreRefused(t *testing.T) {
	_, err := rule.Text{Clues: strings.Repeat("odd=r1c1-r1c9 ", 300)}.Compile(9)
	if err == nil || !strings.Contains(err.Error(), "the limit is 2000") {
		t.Errorf("got %v", err)
	}
}

func TestUnusualValuesAreTold(t *testing.T) {
	b, _ := rule.Text{Clues: "white-dot=r1c1,r1c2 white-dot=3:r2c1,r2c2 black-dot=2:r3c1,r3c2"}.Compile(9)
	want := []string{rule.BlackDot.Sentence, rule.WhiteDot.Sentence + " If it is marked 3, they differ by 3."}
	if got := rule.Sentences(b); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func FuzzText(f *testing.F) {
	f.Add(uint8(9), "", "", "diagonal",
		"cage=12:r1c1,r1c2 sandwich=5:r1c1-r1c9 arrow=2:r5c5-r5c8 quad=1:r1c1,r1c2,r2c1,r2c2")
	f.Add(uint8(4), "", "AAABACBBCCDBCDDD", "", "region-sum=r1c1,r2c2,r1c2,r1c1 little-killer=3:r1c1 max=r2c2")
	f.Add(uint8(6), "3x2", "", "disjoint,all-dots", "x=r1c1,r1c2 clone=r1c1,r4c4 whisper=2:r1c1-r1c3 renban=r2c2-r4c4")
	f.Fuzz(func(t *testing.T, size uint8, box, regions, extras, clues string) {
		b, err := rule.Text{Box: box, Regions: regions, Extras: extras, Clues: clues}.Compile(int(size))
		if err != nil {
			return
		}
		checkReadsBack(t, b)
		checkShapes(t, b)
		rule.Sentences(b)
		if b.Size() <= 9 {
			count := propagate.NewCount(b.Problem(nil, nil), 2)
			count.Run(t.Context(), 200)
		}
	})
}

package explain

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/format"
	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/human/ladder"
	"github.com/sudoku/sudoku/internal/testkit/corpus"
)

const (
	diagonalFloor = "r1c1=12 r4c2=12 "
	twoSets       = "r1c1=1234 r1c2=1234 r1c5=12 r2c1=34"
	threeLinks    = "row1:7=c1,c4 column4:7=r1,r5 row5:7=c4,c2"
)

// Each is a sketch in which a technique makes some removals, by steps of one name,
// and an edit "old>new" after which it makes none of them.
var generalSketches = []struct {
	technique                  Technique
	name, facts, miss, removes string
}{
	{FinnedXWing, "finned X-wing", "row1:7=c2,c8 row5:7=c2,c8,c9", "c8,c9>c5,c8,c9", "r4c8-7 r6c8-7"},
	{FinnedXWing, "sashimi X-wing", "row1:7=c2,c8 row5:7=c2,c7,c9", "c7,c9>c6,c9", "r4c8-7 r6c8-7"},
	{FinnedSwordfish, "finned swordfish", "row1:7=c2,c5 row4:7=c5,c8 row7:7=c2,c8,c9",
		"c8,c9>c6,c8,c9", "r8c8-7 r9c8-7"},
	{FinnedJellyfish, "finned jellyfish", "row1:7=c1,c4 row2:7=c5,c8 row4:7=c4,c8 row7:7=c1,c5,c6",
		"c5,c6>c5,c9", "r8c5-7"},
	{ComplexFish, "franken fish", "row1:7=c1,c2 box4:7=c1,c2", "box4:7=c1,c2>box4:7=c1,c2,r4c3", "r7c1-7 r9c2-7"},
	{ComplexFish, "mutant fish", "row1:7=c2,c3,c7 column1:7=r2,r3,r7", "r3,r7>r4,r7", "r7c7-7"},
	{EmptyRectangle, "empty rectangle", "box5:7=r5,c5 column2:7=r5,r9", "r5,c5>r5,c5,r4c4", "r9c5-7"},
	{Skyscraper, "skyscraper", "column1:7=r1,r5 column4:7=r2,r5", "r2,r5>r2,r6", "r1c5-7 r1c6-7 r2c2-7 r2c3-7"},
	{TwoStringKite, "two-string kite", "row1:7=c2,c7 column1:7=r3,r8", "r3,r8>r4,r8", "r8c7-7"},
	{TurbotFish, "turbot fish", "box1:7=r1c2,r3c1 column7:7=r1,r8", "r1,r8>r2,r8", "r8c1-7"},
	{XChain, "X-chain", "row1:7=c1,c4 row4:7=c4,c7 row7:7=c7,c2", "c7,c2>c8,c2", "r2c2-7 r9c1-7"},
	{SimpleColouring, "simple colouring trap", threeLinks, "r1,r5>r1,r5,r9", "r2c2-7 r6c1-7"},
	{SimpleColouring, "simple colouring wrap", threeLinks + " column2:7=r5,r3", "r5,r3>r5,r7", "r1c1-7 r3c2-7 r5c4-7"},
	{MultiColouring, "multi-colouring trap", "row1:7=c1,c4 row5:7=c4,c2", "c4,c2>c5,c2", "r2c2-7"},
	{MultiColouring, "multi-colouring wrap", "row1:7=c1,c4 box2:7=r1c4,r2c6 row9:7=c1,c6",
		"c1,c6>c1,c7", "r1c1-7 r2c6-7"},
	{WWing, "W-wing", "r1c1=12 r5c9=12 row9:2=c1,c9", "c1,c9>c1,c8", "r1c9-1 r5c1-1"},
	{WXYZWing, "WXYZ-wing", "r1c1=1234 r1c5=14 r1c6=24 r2c2=34", "r2c2=34>r2c2=35", "r1c2-4 r1c3-4"},
	{RemotePair, "remote pair", "r1c1=12 r1c5=12 r5c5=12 r5c9=12", "r5c5=12>r5c5=123", "r1c9-1 r1c9-2"},
	{Medusa, "3D Medusa trap", "r1c1=12 row1:2=c1,c5 r1c5=23 column5:3=r1,r5 r5c5=13", "=13>=134", "r5c1-1"},
	{Medusa, "3D Medusa wrap", "r1c1=12 column1:2=r1,r5 row5:2=c1,c5 column5:2=r5,r2 r2c2=12",
		"r2c2=12>r2c2=124", "r1c1-1 r5c1-2 r2c5-2"},
	{UniqueRectangle, "unique rectangle type 1", rectangle + "r4c1=12 r4c2=13", "r4c1=12>r4c1=125", "r4c2-1"},
	{UniqueRectangle, "unique rectangle type 2", rectangle + "r4c1=13 r4c2=123", "=123>=124", "r4c9-3 r6c3-3"},
	{UniqueRectangle, "unique rectangle type 3", rectangle + "r4c1=123 r4c2=24 r4c9=34", "=34>=345", "r4c5-3 r4c5-4"},
	{UniqueRectangle, "unique rectangle type 4", rectangle + "r4c1=123 r4c2=14 row4:1=c1,c2",
		"c1,c2>c1,c2,c9", "r4c1-2"},
	{UniqueRectangle, "unique rectangle type 5", diagonalFloor + "r1c2=123 r4c1=123",
		"r4c1=123>r4c1=124", "r2c1-3 r6c2-3"},
	{UniqueRectangle, "unique rectangle type 6", diagonalFloor + "row1:1=c1,c2 row4:1=c2,c1",
		"c2,c1>c2,c1,c9", "r1c2-1 r4c1-1"},
	{HiddenRectangle, "hidden rectangle", "r1c1=12 row4:1=c1,c2 column2:1=r1,r4", "r1,r4>r1,r4,r9", "r4c2-2"},
	{AvoidableRectangle, "avoidable rectangle type 1", "r1c1!1 r1c2!2 r4c1!2", "r4c1!2>r4c1!3", "r4c2-1"},
	{AvoidableRectangle, "avoidable rectangle type 2", "r1c1!1 r1c2!2 r4c1=23 r4c2=13", "=13>=14", "r4c9-3"},
	{SueDeCoq, "Sue de Coq", twoSets, "=34>=23", "r1c9-1 r1c9-2 r3c3-3 r3c3-4"},
	{ALSXZ, "ALS-XZ", "r1c1=12 r5c1=13 r5c5=34 r5c6=234", "r5c5=34>r5c5=35", "r1c6-2"},
	{ALSXZ, "doubly linked ALS-XZ", twoSets, "=34>=35", "r1c9-1 r3c3-3"},
	{ALSXYWing, "ALS-XY-wing", "r1c1=12 r1c5=13 r5c1=24 r5c2=34", "=34>=345", "r5c5-3 r1c2-3"},
	{ALSChain, "ALS chain", "r9c5=13 r1c5=16 r1c1=26 r5c1=24 r5c2=34", "=34>=345", "r9c2-3"},
	{DeathBlossom, "death blossom", "r1c1=123 r1c5=19 r1c6=29 r2c1=38 r2c2=89", "=89>=79", "r2c4-9"},
	{XYChain, "XY-chain", "r1c1=12 r1c5=23 r5c5=34 r5c9=14", "=14>=45", "r1c9-1 r5c1-1"},
	{AIC, "alternating inference chain", "r1c1=12 row9:2=c1,c9 column9:3=r1,r9", "c1,c9>c1,c8", "r1c9-1"},
	{AIC, "alternating inference chain", "r1c1=12 r1c5=23 r5c5=13 row9:1=c1,c5", "=23>=234", "r1c9-2 r3c5-3 r3c1-1"},
	{GroupedAIC, "grouped alternating inference chain", "r1c1=12 r7c9=12 box7:2=c1,r7", "c1,r7>c1,r7,r9c3", "r1c9-1"},
	{ALSAIC, "alternating inference chain with sets", "r1c1=13 r1c2=23 r5c9=12 row9:2=c2,c9", "c2,c9>c2,c8", "r1c9-1"},
}

// removalsBy returns what steps of a name remove, such as "r1c2-3", once the referee has passed them.
func removalsBy(t *testing.T, s *ladder.Solver, technique Technique, name string) (removals []string) {
	t.Helper()
	steps, err := listSteps(s, StepsOptions{Techniques: []Technique{technique}})
	if err != nil {
		t.Fatal(err)
	}
	for _, step := range steps {
		if flaw := flawIn(s.Board, step, s.Candidates); flaw != "" {
			t.Errorf("%s: %v", flaw, step)
		}
		for _, c := range step.Removes {
			if name == "" || step.Name() == name {
				removals = append(removals, fmt.Sprintf("%v-%d", c.Cell, c.Digit))
			}
		}
	}
	return removals
}

func TestEachGeneralFormFiresAndMissesNarrowly(t *testing.T) {
	for _, c := range generalSketches {
		t.Run(c.name, func(t *testing.T) {
			old, edited, _ := strings.Cut(c.miss, ">")
			found := removalsBy(t, sketch(t, nil, c.facts), c.technique, c.name)
			missed := removalsBy(t, sketch(t, nil, strings.Replace(c.facts, old, edited, 1)), c.technique, c.name)
			for removal := range strings.FieldsSeq(c.removes) {
				if !slices.Contains(found, removal) || slices.Contains(missed, removal) {
					t.Errorf("%s: the case removes %v, and the near miss %v", removal, found, missed)
				}
			}
		})
	}
}

// A rectangle proves nothing if the puzzle itself forbids the swap.
func TestRectanglesRespectThePuzzle(t *testing.T) {
	for technique, facts := range map[Technique]string{
		AvoidableRectangle: "r1c1!1 r1c2!2 r4c1!2",
		UniqueRectangle:    rectangle + "r4c1=12 r4c2=13",
	} {
		s := sketch(t, nil, facts)
		s.RecallGivens()
		s.Allowed[0] &^= board.Only(2)
		if found := removalsBy(t, s, technique, ""); found != nil {
			t.Errorf("%v removes %v, though r1c1 may not be 2", technique, found)
		}
		if found := removalsBy(t, sketch(t, rulesOf(t, 9, sudoku.AntiKnight()), facts), technique, ""); found != nil {
			t.Errorf("%v removes %v under the anti-knight rule", technique, found)
		}
	}
}

func TestChainsAreWorded(t *testing.T) {
	s := sketch(t, nil, "r1c1=13 r1c2=23 r7c9=12 box7:2=c2,r7")
	steps, _ := listSteps(s, StepsOptions{Techniques: []Technique{ALSAIC}, Symbols: strings.Split("abcdefghi", "")})
	got := append([]string{steps[0].String()}, steps[0].Details()...)
	want := []string{
		"If r1c1 is not a, a chain shows that r7c9 is a. Either way, remove a from r1c9 and r7c1.",
		"(1) If r1c1 is not a, then r1c2 is b, as r1c1 and r1c2 must then hold all of b and c.",
		"(2) Then r7c2, r8c2 and r9c2 are not b, so r7c1, r7c2 or r7c3 is b, as box 7 has no other place for it.",
		"(3) Then r7c9 is not b, so r7c9 is a, as it has no other candidate.",
		"Eureka: (a=b)r1c12 - (b)r789c2 = (b)r7c123 - (b=a)r7c9 => r1c9,r7c1<>a",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got:\n%s", strings.Join(got, "\n"))
	}
}

func TestRefereeFindsFault(t *testing.T) {
	for _, c := range generalSketches {
		s := sketch(t, nil, c.facts)
		steps, _ := listSteps(s, StepsOptions{Techniques: []Technique{c.technique}})
		greedy, unknown := steps[0], steps[0]
		greedy.Removes = append(slices.Clip(greedy.Removes), Candidate{sudoku.Cell{Row: 7, Col: 7}, 5})
		if flawIn(s.Board, greedy, s.Candidates) == "" {
			t.Errorf("a %s may remove anything", c.name)
		}
		unknown.Technique = 80
		if r := (referee{Board: s.Board, candidates: s.Candidates}); r.flawInArgument(unknown) == "" {
			t.Errorf("a %s passes for an unknown technique", c.name)
		}
	}
}

func TestStepsMakeTheRemovalsOfTheCollection(t *testing.T) {
	text, err := os.ReadFile(corpus.Path(t, "public/techniques.tsv"))
	if err != nil {
		t.Fatal(err)
	}
	var cases, made int
	for line := range strings.Lines(string(text)) {
		fields := strings.Split(line, "\t")
		technique, err := ParseTechnique(fields[0])
		rec, readErr := format.NewReader(strings.NewReader(fields[1])).Read()
		if err := errors.Join(err, readErr); err != nil {
			t.Fatal(err)
		}
		s := solverFor(t, rec.Puzzle)
		if err := resume(s, rec.Entries, rec.Marks); err != nil {
			t.Fatal(err)
		}
		found := removalsBy(t, s, technique, "")
		cases++
		if !slices.ContainsFunc(strings.Fields(fields[2]), func(r string) bool { return !slices.Contains(found, r) }) {
			made++
		}
	}
	if t.Logf("%d of %d", made, cases); made*100 < cases*97 {
		t.Error("that is under 97%")
	}
}

package explain

import (
	"slices"
	"strings"
	"testing"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/format"
	"github.com/sudoku/sudoku/internal/human/ladder"
	"github.com/sudoku/sudoku/internal/rule"
	"github.com/sudoku/sudoku/internal/testkit/corpus"
)

func readPuzzle(t *testing.T, line string) sudoku.Puzzle {
	t.Helper()
	rec, err := format.NewReader(strings.NewReader(line)).Read()
	if err != nil {
		t.Fatal(err)
	}
	return rec.Puzzle
}

const twoBentRegions = "111111112122222222333333333444444444555555555666666666777777777888888888999999999"

// Each is a sketch under some clues, an edit of either after which the technique
// finds nothing, and its first step.
var clueSketches = []struct {
	technique                Technique
	clues, facts, miss, text string
}{
	{ClueSingle, "cage=12:r1c1,r1c2", "r1c1!5", "r1c1!5>",
		"The digits of the killer cage at r1c1 add up to 12. Only r1c2 is still empty in that sum, so it is 7."},
	{ClueLimits, "cage=4:r1c1,r1c2", "", "=4:>=",
		"The digits of the killer cage at r1c1 add up to 4. That sum takes 1+3, " +
			"so remove 2, 4, 5, 6, 7, 8 and 9 from r1c1 and r1c2."},
	{ClueLimits, "black-dot=r1c1,r1c2", "r1c1=1234 r1c2=23456", "23456>2346",
		rule.BlackDot.Sentence + " " +
			"The black dot at r1c1 allows only r1c2 (1, 2, 3, 4, 6 or 8), so remove 5 from r1c2."},
	{ClueCandidates, "rules=nonconsecutive", "r1c1=45 r1c2=1459 r2c1=19", "r1c1=45>r1c1=47",
		rule.NonConsecutive.Sentence + " With the candidates that are left, " +
			"the rule for r1c1 and r1c2 allows only r1c2 (1 or 9), so remove 4 and 5 from r1c2."},
	{ClueDigit, "cage=8:r1c3,r1c4,r1c5", "r1c3=2345", "=8:>=13:",
		"The digits of the killer cage at r1c3 add up to 8. With the candidates that are left, " +
			"that sum cannot do without 1. So r1c4 or r1c5 is 1, and no cell that sees them all can be: " +
			"remove 1 from r1c1, r1c2, r1c6, r1c7, r1c8, r1c9, r2c4, r2c5, r2c6, r3c4, r3c5 and r3c6."},
	{ClueDigit, "cage=10:r1c3,r1c4", "row1:1=c3,c4", "c3,c4>c3,c4,c5",
		"In row 1, 1 fits only r1c3 and r1c4. " +
			"The digits of the killer cage at r1c3 add up to 10. With 1 among them, that sum takes 1+9, " +
			"so remove 2, 3, 4, 5, 6, 7 and 8 from r1c3 and r1c4."},
	{InniesOuties, "cage=18:r1c1,r1c2,r1c3,r1c4 cage=20:r1c5,r1c6,r1c7,r1c8", "", "=20:>=",
		"The digits of row 1 add up to 45, and the sums within to 38. That leaves 7 for r1c9. " +
			"With the candidates that are left, that sum allows only r1c9 (7), " +
			"so remove 1, 2, 3, 4, 5, 6, 8 and 9 from r1c9."},
	{InniesOuties, "cage=18:r1c1,r1c2,r1c3,r1c4 cage=30:r1c5,r1c6,r1c7,r1c8,r1c9,r2c9", "r1c5=123", "=18:>=",
		"The digits of row 1 add up to 45, and the sums that cover them to 48. That leaves 3 for r2c9, outside. " +
			"With the candidates that are left, that sum allows only r2c9 (3), " +
			"so remove 1, 2, 4, 5, 6, 7, 8 and 9 from r2c9."},
	{Leftovers, "regions=" + twoBentRegions, "r1c9=12", "=12>=123",
		"The same digits fill row 1 as region 1. Leaving out the cells that they share, " +
			"the same digits fill r1c9 as r2c1. The former can hold only 1 and 2, " +
			"so remove 3, 4, 5, 6, 7, 8 and 9 from r2c1."},
	{ClueChains, "white-dot=r1c1,r1c2 white-dot=r1c2,r1c3", "r1c1=18 r1c2=279 r1c3=168", "=168>=1368",
		"If r1c1 is 1, then r1c2 both is and is not 2. So remove 1 from r1c1."},
}

func TestEachClueTechniqueFiresAndMissesNarrowly(t *testing.T) {
	stepsOf := func(technique Technique, clues, facts string) []Step {
		s := sketch(t, readPuzzle(t, strings.Repeat(".", 81)+" "+clues).Rules, facts)
		s.RecallGivens()
		steps, err := listSteps(s, StepsOptions{Techniques: []Technique{technique}})
		if err != nil {
			t.Fatal(err)
		}
		if len(steps) > 0 && flawIn(s.Board, steps[0], s.Candidates) != "" {
			t.Errorf("%s: %v", flawIn(s.Board, steps[0], s.Candidates), steps[0])
		}
		return steps
	}
	for _, c := range clueSketches {
		steps := stepsOf(c.technique, c.clues, c.facts)
		if len(steps) == 0 || steps[0].String() != c.text {
			t.Errorf("%v under %s: got %q", c.technique, c.clues, steps[:min(1, len(steps))])
			continue
		}
		old, edited, _ := strings.Cut(c.miss, ">")
		edit := func(text string) string { return strings.Replace(text, old, edited, 1) }
		missed := stepsOf(c.technique, edit(c.clues), edit(c.facts))
		isSame := func(s Step) bool { return s.Places == steps[0].Places && within(steps[0].Removes, s.Removes) }
		if slices.ContainsFunc(missed, isSame) {
			t.Errorf("%v under %s: the near miss gives the same", c.technique, c.clues)
		}
	}
}

func TestVariantsAreExplained(t *testing.T) {
	for i, row := range corpus.ReadRows(t, "testdata/variants.txt") {
		if testing.Short() && i%4 != 0 {
			continue
		}
		p := readPuzzle(t, strings.Join(row, " "))
		solution := solutionOf(t, p)
		opts := Options{Path: []Path{ExplainerPath, PlayerPath}[i%2], MaxRating: 8.4}
		if i%3 == 1 { // the referee is slow on forcing chains
			opts.MaxRating = 0
		}
		if steps := checkExplanation(t, p, solution, opts).Steps; len(steps) > 0 && i%3 == 0 {
			checkEveryStep(t, p, solution, steps[len(steps)/2])
		}
	}
}

func TestChainsWithCluesNest(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	p := readPuzzle(t, strings.Join(corpus.ReadRows(t, "testdata/zipper.txt")[0], " "))
	isNested := func(n Node) bool { return n.Lemma != nil && n.Lemma.Technique == ClueChains }
	hasNested := func(s Step) bool { return slices.ContainsFunc(slices.Concat(s.Chains...), isNested) }
	if !slices.ContainsFunc(checkExplanation(t, p, solutionOf(t, p), Options{}).Steps, hasNested) {
		t.Error("no chain has another within it")
	}
}

func TestCluesAreNeverGuessedAt(t *testing.T) {
	if _, err := Rate(t.Context(), readPuzzle(t, ".234341221434321 sum=5:r1c1,r1c3"), Options{}); err != ErrNoSolution {
		t.Errorf("singles that break a clue give %v", err)
	}
	// A ladder that has been cut short stands in for a puzzle that is too hard.
	s := solverFor(t, readPuzzle(t, ".2.4.4.221434321 sum=3:r1c1,r1c2"))
	if _, err := s.Next(&ladder.Ladder{Rungs: ladder.Player.Rungs[:2]}, 20); err != ErrOutOfTechniques {
		t.Errorf("the end of the ladder gives %v", err)
	}
}

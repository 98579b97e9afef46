package explain

import (
	"slices"
	"strings"
	"testing"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/human/ladder"
	"github.com/sudoku/sudoku/internal/human/position"
)

// sketch builds a position from an empty 9×9 grid. "r1c2=35" leaves a cell only
// those candidates, "r1c2!3" fills it, and "row1:35=c2,c7" leaves digits only those
// places in a unit; places are r2, c7 or r2c7.
func sketch(t *testing.T, rules *sudoku.Rules, facts string) *ladder.Solver {
	t.Helper()
	s := solverFor(t, sudoku.Puzzle{Givens: sudoku.MustGrid(make([]uint8, 81)), Rules: rules})
	for fact := range strings.FieldsSeq(facts) {
		subject, value, _ := strings.Cut(strings.Replace(fact, "!", "=", 1), "=")
		unitName, digits, inUnit := strings.Cut(subject, ":")
		if inUnit {
			confine(s, unitName, digits, strings.Split(value, ","))
			continue
		}
		cell := int(subject[1]-'1')*9 + int(subject[3]-'1')
		if strings.Contains(fact, "!") {
			s.Place(cell, int(value[0]-'0'))
		}
		for digit := range s.Candidates[cell].All() {
			if !strings.Contains(value, board.Only(digit).String()) {
				s.Remove(cell, digit)
			}
		}
	}
	return s
}

func confine(s *ladder.Solver, unitName, digits string, places []string) {
	isNamed := func(u board.Unit) bool { return strings.ReplaceAll(u.String(), " ", "") == unitName }
	unit := slices.IndexFunc(s.Board.Units(), isNamed)
	for _, cell := range s.Board.Units()[unit].Cells {
		holdsCell := func(place string) bool { return strings.Contains(s.Board.CellName(cell), place) }
		if !slices.ContainsFunc(places, holdsCell) {
			for _, digit := range digits {
				s.Remove(cell, int(digit-'0'))
			}
		}
	}
}

func firstStep(s *ladder.Solver, technique Technique) (step Step) {
	technique.descriptor().Find(s.Position, func(d *position.Deduction) bool {
		step = describer{Position: s.Position}.step(d)
		return false
	})
	return step
}

const (
	rectangle = "r1c1=12 r1c2=12 "
	loopOfSix = "r1c1=12 r1c4=12 r2c4=12 r2c7=12 r3c7=12 r2c1=56 r1c7=67 r3c4=57 "
)

// Each near miss is the pattern with one edit, "old>new", after which the finder
// must find nothing.
var sketches = []struct {
	technique   Technique
	facts, miss string
	rating      float64
	text        string
}{
	{FullHouse, "r1c1!1 r1c2!2 r1c3!3 r1c4!4 r1c5!5 r1c6!6 r1c7!7 r1c8!8", "r1c8!8>", 1.0,
		"In row 1, r1c9 is the last empty cell, so it is 9."},
	{HiddenSingle, "box4:7=r5c2", "r5c2>r5c2,r6c3", 1.2,
		"In box 4, 7 fits only r5c2."},
	{HiddenSingle, "row5:7=c2", "c2>c2,c9", 1.5,
		"In row 5, 7 fits only r5c2."},
	{DirectPointing, "box1:7=r1c2,r3c2 box4:7=r4c2,r5c1", "r5c1>r5c1,r6c3", 1.7,
		"In box 1, 7 fits only r1c2 and r3c2. That keeps it out of the rest of column 2, " +
			"so in box 4, 7 fits only r5c1."},
	{DirectClaiming, "r3c5!7 row1:7=c1,c2 row2:7=c3,c8", "c1,c2>c1,c2,c9", 1.9,
		"In row 1, 7 fits only r1c1 and r1c2. That keeps it out of the rest of box 1, so in row 2, 7 fits only r2c8."},
	{DirectHiddenPair, "row1:25=c1,c4 row1:7=c4,c9", "c4,c9>c4,c8,c9", 2.0,
		"In row 1, the digits 2 and 5 fit only r1c1 and r1c4. They fill those cells, so 7 fits only r1c9."},
	{NakedSingle, "r5c2=7", "=7>=78", 2.3,
		"The only digit left for r5c2 is 7."},
	{DirectHiddenTriple, "row1:258=c1,c4,c7 row1:7=c1,c4,c9", "c4,c7>c4,c7,c8", 2.5,
		"In row 1, the digits 2, 5 and 8 fit only r1c1, r1c4 and r1c7. They fill those cells, so 7 fits only r1c9."},
	{Pointing, "box1:7=r1c2,r3c2", "r3c2>r3c2,r3c3", 2.6,
		"In box 1, 7 fits only r1c2 and r3c2. That keeps it out of the rest of column 2, " +
			"so remove 7 from r4c2, r5c2, r6c2, r7c2, r8c2 and r9c2."},
	{Claiming, "row1:7=c1,c2", "c2>c2,c4", 2.8,
		"In row 1, 7 fits only r1c1 and r1c2. That keeps it out of the rest of box 1, " +
			"so remove 7 from r2c1, r2c2, r2c3, r3c1, r3c2 and r3c3."},
	{CommonPeer, "row1:7=c3,c5", "c5>c5,c9", 2.9,
		"In row 1, 7 fits only r1c3 and r1c5. No cell that sees them all can be 7, " +
			"so remove 7 from r2c3, r2c5 and r3c4."},
	{NakedPair, "r1c1=25 r1c4=25", "r1c4=25>r1c4=256", 3.0,
		"In row 1, r1c1 and r1c4 can hold only 2 and 5. They use up those digits, " +
			"so remove 2 and 5 from r1c2, r1c3, r1c5, r1c6, r1c7, r1c8 and r1c9."},
	{XWing, "row1:7=c2,c8 row5:7=c2,c8", "c2,c8>c2,c8,c9", 3.2,
		"In rows 1 and 5, the digit 7 fits only columns 2 and 8. " +
			"That keeps it out of the rest of those columns, " +
			"so remove 7 from r2c2, r3c2, r4c2, r6c2, r7c2, r8c2, r9c2, r2c8, r3c8, r4c8, r6c8, r7c8, r8c8 and r9c8."},
	{HiddenPair, "row1:2=c1,c4 row1:5=c1,c4", "c1,c4>c1,c4,c5", 3.4,
		"In row 1, the digits 2 and 5 fit only r1c1 and r1c4. They fill those cells, " +
			"so remove 1, 3, 4, 6, 7, 8 and 9 from r1c1 and r1c4."},
	{NakedTriple, "r1c1=25 r1c4=58 r1c7=28", "=28>=29", 3.6,
		"In row 1, r1c1, r1c4 and r1c7 can hold only 2, 5 and 8. They use up those digits, " +
			"so remove 2, 5 and 8 from r1c2, r1c3, r1c5, r1c6, r1c8 and r1c9."},
	{Swordfish, "row1:7=c2,c5 row4:7=c5,c8 row7:7=c2,c8", "c2,c8>c2,c9", 3.8,
		"In rows 1, 4 and 7, the digit 7 fits only columns 2, 5 and 8. " +
			"That keeps it out of the rest of those columns, " +
			"so remove 7 from r2c2, r3c2, r5c2, r6c2, r8c2, r9c2, r2c5, r3c5, r5c5, r6c5, r8c5, r9c5, r2c8, r3c8, " +
			"r5c8, r6c8, r8c8 and r9c8."},
	{HiddenTriple, "row1:2=c1,c4 row1:5=c4,c7 row1:8=c1,c7", "c1,c7>c1,c8", 4.0,
		"In row 1, the digits 2, 5 and 8 fit only r1c1, r1c4 and r1c7. They fill those cells, " +
			"so remove 1, 3, 4, 6, 7 and 9 from r1c1, r1c4 and r1c7."},
	{XYWing, "r1c1=12 r1c5=13 r5c1=23", "=23>=24", 4.2,
		"The pivot r1c1 (1 or 2) sees r1c5 (1 or 3) and r5c1 (2 or 3). " +
			"Whichever digit it takes, r1c5 or r5c1 is 3, so remove 3 from r5c5."},
	{XYZWing, "r1c1=123 r1c5=13 r2c2=23", "r2c2>r5c1", 4.4,
		"The pivot r1c1 (1, 2 or 3) sees r2c2 (2 or 3) and r1c5 (1 or 3). " +
			"Whichever digit it takes, r1c1, r2c2 or r1c5 is 3, so remove 3 from r1c2 and r1c3."},
	{UniqueRectangle, rectangle + "r4c1=12 r4c2=123", "r4c2=123>r4c2=134", 4.5,
		"If r1c1, r1c2, r4c2 and r4c1 held only 1 and 2, those digits could be swapped for a second solution. " +
			"So r4c2 is 3: remove 1 and 2 from r4c2."},
	{UniqueRectangle, rectangle + "r4c1=123 r4c2=123", "r4c2=123>r4c2=124", 4.5,
		"If r1c1, r1c2, r4c2 and r4c1 held only 1 and 2, those digits could be swapped for a second solution. " +
			"So r4c2 or r4c1 is 3, and no cell that sees them all can be: " +
			"remove 3 from r4c3, r4c4, r4c5, r4c6, r4c7, r4c8, r4c9, r5c1, r5c2, r5c3, r6c1, r6c2 and r6c3."},
	{UniqueRectangle, rectangle + "r4c1=123 r4c2=124 r4c9=34", "=34>=345", 4.6,
		"If r1c1, r1c2, r4c2 and r4c1 held only 1 and 2, those digits could be swapped for a second solution. " +
			"So r4c2 or r4c1 is 3 or 4, and with r4c9 it uses up 3 and 4 in row 4: " +
			"remove 3 and 4 from r4c3, r4c4, r4c5, r4c6, r4c7 and r4c8."},
	{UniqueRectangle, rectangle + "r4c1=123 r4c2=124 row4:12=c1,c2,c9", "c9>c8,c9", 4.5,
		"If r1c1, r1c2, r4c2 and r4c1 held only 1 and 2, those digits could be swapped for a second solution. " +
			"So r4c2 or r4c1 is 3 or 4. In row 4, that leaves only the other of them and r4c9 for 1 and 2: " +
			"remove 3, 4, 5, 6, 7, 8 and 9 from r4c9."},
	{UniqueRectangle, rectangle + "r4c1=123 r4c2=124 row4:1=c1,c2", "c1,c2>c1,c2,c9", 4.5,
		"If r1c1, r1c2, r4c2 and r4c1 held only 1 and 2, those digits could be swapped for a second solution. " +
			"So r4c2 or r4c1 is 3 or 4, and the other is 1, which fits nowhere else in row 4: " +
			"remove 2 from r4c1 and r4c2."},
	{UniqueLoop, loopOfSix + "r3c1=123", "r3c1=123>r3c1=13", 4.6,
		"If r1c1, r3c1, r3c7, r2c7, r2c4 and r1c4 held only 1 and 2, those digits could be swapped for a second " +
			"solution. So r3c1 is 3: remove 1 and 2 from r3c1."},
	{NakedQuad, "r1c1=12 r1c4=23 r1c7=34 r1c8=14", "=14>=145", 5.0,
		"In row 1, r1c1, r1c4, r1c7 and r1c8 can hold only 1, 2, 3 and 4. They use up those digits, " +
			"so remove 1, 2, 3 and 4 from r1c2, r1c3, r1c5, r1c6 and r1c9."},
	{Jellyfish, "row1:7=c1,c4 row2:7=c5,c8 row4:7=c4,c8 row7:7=c1,c5", "c1,c5>c1,c6", 5.2,
		"In rows 1, 2, 4 and 7, the digit 7 fits only columns 1, 4, 5 and 8. " +
			"That keeps it out of the rest of those columns, " +
			"so remove 7 from r3c1, r5c1, r6c1, r8c1, r9c1, r3c4, r5c4, r6c4, r8c4, r9c4, r3c5, r5c5, r6c5, r8c5, " +
			"r9c5, r3c8, r5c8, r6c8, r8c8 and r9c8."},
	{HiddenQuad, "row1:1=c1,c4 row1:2=c4,c7 row1:3=c7,c8 row1:4=c1,c8", "c1,c8>c1,c9", 5.4,
		"In row 1, the digits 1, 2, 3 and 4 fit only r1c1, r1c4, r1c7 and r1c8. They fill those cells, " +
			"so remove 5, 6, 7, 8 and 9 from r1c1, r1c4, r1c7 and r1c8."},
	{AlignedPair, "r1c1=123 r1c2=456 r1c5=14 r1c9=15 r3c3=16", "=16>=17", 6.2,
		"Try every way to fill r1c1 (1, 2 or 3) and r1c2 (4, 5 or 6). " +
			"Each way in which r1c1 is 1 repeats a digit or leaves no candidate for one of r1c5 (1 or 4), r1c9 (1 " +
			"or 5) and r3c3 (1 or 6). So remove 1 from r1c1."},
	{XCycle, "row1:7=c2,c5 row4:7=c5,c8 row7:7=c2,c8", "row4:7=c5,c8>row4:7=c5,c6,c8", 6.5,
		"A loop of links runs through r1c2, r7c2, r7c8, r4c8, r4c5 and r1c5. " +
			"Its candidates are true and false by turns, one way round or the other, " +
			"so remove 7 from r2c2, r2c5, r2c8, r3c2, r3c5, r3c8, r5c2, r5c5, r5c8, r6c2, r6c5, r6c8, r8c2, r8c5, " +
			"r8c8, r9c2, r9c5 and r9c8."},
	{YCycle, "r1c1=12 r1c5=23 r5c5=34 r5c1=14", "=14>=145", 6.6,
		"A loop of links runs through r1c1, r5c1, r5c5 and r1c5. " +
			"Its candidates are true and false by turns, one way round or the other, " +
			"so remove 1 from r2c1, r3c1, r4c1, r6c1, r7c1, r8c1 and r9c1; " +
			"2 from r1c2, r1c3, r1c4, r1c6, r1c7, r1c8 and r1c9; " +
			"3 from r2c5, r3c5, r4c5, r6c5, r7c5, r8c5 and r9c5; 4 from r5c2, r5c3, r5c4, r5c6, r5c7, r5c8 and r5c9."},
	{Skyscraper, "column1:7=r1,r5 column4:7=r2,r5", "r2,r5>r2,r6", 6.6,
		"In column 4, 7 fits only r2c4 and r5c4; in column 1, only r5c1 and r1c1. " +
			"As r5c4 and r5c1 see each other, r2c4 or r1c1 is 7, so remove 7 from r1c5."},
	{TwoStringKite, "row1:7=c2,c7 column1:7=r3,r8", "r3,r8>r4,r8", 6.6,
		"In column 1, 7 fits only r8c1 and r3c1; in row 1, only r1c2 and r1c7. " +
			"As r3c1 and r1c2 see each other, r8c1 or r1c7 is 7, so remove 7 from r8c7."},
	{TurbotFish, "box1:7=r1c2,r3c1 column7:7=r1,r8", "r1,r8>r2,r8", 6.6,
		"In column 7, 7 fits only r8c7 and r1c7; in box 1, only r1c2 and r3c1. " +
			"As r1c7 and r1c2 see each other, r8c7 or r3c1 is 7, so remove 7 from r8c1."},
	{XChain, "row1:7=c1,c4 row4:7=c4,c7 row7:7=c7,c2", "c7,c2>c8,c2", 6.7,
		"If r2c2 is 7, a chain through r1c1, r1c4, r4c4, r4c7, r7c7 and r7c2 shows the opposite. " +
			"So remove 7 from r2c2."},
	{XYChain, "r1c1=12 r1c5=23 r5c5=34 r5c9=14", "=14>=45", 7.2,
		"Each of r1c1 (1 or 2), r1c5 (2 or 3), r5c5 (3 or 4) and r5c9 (1 or 4) sees the next. " +
			"If the first is not 1, the last is, so remove 1 from r1c9, which sees both."},
	{MixedCycle, "r1c1=12 r1c5=23 r5c5=13 row9:1=c1,c5", "=23>=234", 7.1,
		"A loop of links runs through r1c1, r9c1, r9c5, r5c5 and r1c5. " +
			"Its candidates are true and false by turns, one way round or the other, " +
			"so remove 1 from r2c1, r2c5, r3c1, r3c5, r4c1, r4c5, r5c1, r6c1, r6c5, r7c1, r7c5, r8c1 and r8c5; " +
			"2 from r1c2, r1c3, r1c4, r1c6, r1c7, r1c8 and r1c9; 3 from r2c5, r3c5, r4c5, r6c5, r7c5 and r8c5."},
	{MixedChain, "r1c1=12 r5c9=12 row9:2=c1,c9", "c1,c9>c1,c8", 7.1,
		"If r1c9 is 1, a chain through r1c1, r9c1, r9c9 and r5c9 shows the opposite. So remove 1 from r1c9."},
	{AlignedTriple, "r1c1=12 r1c2=34 r1c3=56 r1c7=135 r1c8=136 r2c1=145 r2c2=146", "=146>=147", 7.5,
		"Try every way to fill r1c1 (1 or 2), r1c2 (3 or 4) and r1c3 (5 or 6). " +
			"Each way in which r1c1 is 1 repeats a digit or leaves no candidate for one of r1c7 (1, 3 or 5), r1c8 " +
			"(1, 3 or 6), r2c1 (1, 4 or 5) and r2c2 (1, 4 or 6). So remove 1 from r1c1."},
	{Nishio, "row1:7=c2,c8 row5:7=c2,c8,c9", "c8,c9>c5,c8,c9", 7.6,
		"If r4c8 is 7, then r1c2 both is and is not 7. So remove 7 from r4c8."},
	{CellChains, "r1c1=123 r1c5=19 r1c6=29 r2c1=39", "=39>=38", 8.3,
		"Whether r1c1 is 1, 2 or 3, it follows that r2c4 is not 9. So remove 9 from r2c4."},
	{UnitChains, "box1:7=r1c1,r1c2,r2c3 r1c9=79 r9c3=79", "r9c3=79>r9c3=78", 8.3,
		"In box 1, 7 fits only r1c1, r1c2 and r2c3. From each, it follows that r1c3 is not 9. So remove 9 from r1c3."},
	{DynamicChains, "r1c5=19 r5c1=29 r5c5=123 r5c7=234 r1c7=149", "=149>=1459", 9.0,
		"If r1c1 is 9, then r5c7 both is and is not 3. So remove 9 from r1c1."},
}

func TestEachTechniqueFiresAndMissesNarrowly(t *testing.T) {
	for _, c := range sketches {
		t.Run(c.technique.String(), func(t *testing.T) {
			var rules *sudoku.Rules
			if c.technique == CommonPeer {
				rules = rulesOf(t, 9, sudoku.AntiKnight())
			}
			step := firstStep(sketch(t, rules, c.facts), c.technique)
			if step.Technique != c.technique || step.Rating != c.rating || step.String() != c.text {
				t.Errorf("got %v %.1f %q", step.Technique, step.Rating, step)
			}
			old, edited, _ := strings.Cut(c.miss, ">")
			step = firstStep(sketch(t, rules, strings.Replace(c.facts, old, edited, 1)), c.technique)
			if step.Technique != 0 {
				t.Errorf("the near miss gives %v: %v", step.Technique, step)
			}
		})
	}
}

func TestEveryTechniqueHasACase(t *testing.T) {
	covered := []Technique{BUG, DynamicChainsPlus, NestedChains} // by whole puzzles
	for _, c := range sketches {
		covered = append(covered, c.technique)
	}
	for _, c := range generalSketches {
		covered = append(covered, c.technique)
	}
	for _, c := range clueSketches {
		covered = append(covered, c.technique)
	}
	for _, technique := range AllTechniques() {
		if !slices.Contains(covered, technique) {
			t.Errorf("%v has no case", technique)
		}
	}
}

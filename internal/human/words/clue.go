package words

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/sudoku/sudoku/internal/rule"
)

// GivenCandidates begins a sentence about a clue that rests on pencil marks.
const GivenCandidates = "With the candidates that are left"

func (s Step) kind() *rule.Kind { return rule.Find(s.Clues[0].Kind()) }

// ClueName gives "the thermometer at r1c2" or "the non-consecutive rule".
func (s Step) ClueName() string {
	clue, name := s.Clues[0], s.kind().Title
	if len(name) > 1 && name[1] != '-' { // as X, V and X-sum keep their capitals
		name = strings.ToLower(name[:1]) + name[1:]
	}
	if len(clue.Cells()) == 0 {
		return fmt.Sprintf("the rule for %s", s.ClueCells())
	}
	if values := clue.Values(); len(values) > 0 && s.Sum == 0 {
		name += " marked " + List(Map(values, strconv.Itoa), "and")
	}
	return fmt.Sprintf("the %s at %v", name, clue.Cells()[0])
}

// ClueCells lists the cells that a clue or a sum is about.
func (s Step) ClueCells() string {
	cells := slices.Concat(s.Pattern, s.Support)
	if len(s.Pattern) == 0 { // nothing meets it
		cells = slices.Clone(s.Removes)
	}
	slices.SortFunc(cells, func(a, b Candidate) int { return cmp.Or(a.Cell.Row-b.Cell.Row, a.Cell.Col-b.Cell.Col) })
	return cells.CellList("and")
}

// ClueRule says what the clue asks, with a space after it.
func (s Step) ClueRule() string {
	if s.Sum != 0 {
		return fmt.Sprintf("The digits of %s add up to %d. ", s.ClueName(), s.Sum)
	}
	return rule.WithRiders(s.kind().Sentence, s.kind().Rider, s.Clues[0].Values()...) + " "
}

// Subject names the clue after ClueRule, which has already named a sum.
func (s Step) Subject() string {
	if s.Sum == 0 {
		return s.ClueName()
	}
	return "that sum"
}

// Allows says what a clue leaves to its cells, after the words for what is given, if any.
func (s Step) Allows(given string) string {
	var text string
	switch narrowed := s.Pattern.Where(func(c Candidate) bool { return len(s.Removes.In(c.Cell)) > 0 }); {
	case len(s.Pattern) == 0:
		text = s.Subject() + " cannot be met"
	case s.isToldByCombinations():
		text = "that sum takes " + List(Map(s.Combinations, sumOfDigits), "or")
	default:
		text = s.Subject() + " allows only " + narrowed.ByCell()
	}
	if given == "" {
		return strings.ToUpper(text[:1]) + text[1:] + s.Say(", so $outcome.")
	}
	return given + ", " + text + s.Say(", so $outcome.")
}

// isToldByCombinations reports whether those are few, and no removed digit is in one.
func (s Step) isToldByCombinations() bool {
	const mostListed = 4
	if len(s.Combinations) == 0 || len(s.Combinations) > mostListed || len(s.Combinations[0]) == 1 {
		return false
	}
	used := slices.Concat(s.Combinations...)
	return !slices.ContainsFunc(s.Removes, func(c Candidate) bool { return slices.Contains(used, c.Digit) })
}

func sumOfDigits(digits []int) string { return strings.Join(Map(digits, Symbol), "+") }

// LastOfClue words a digit that is placed in a clue's last empty cell.
func LastOfClue(s Step) string {
	return s.ClueRule() + s.Say("Only $placedCell is still empty in %s, so it is $placedDigit.", s.Subject())
}

// LeansOnClues reports whether a step, or a lemma of its chains, uses a clue.
func (s Step) LeansOnClues() bool {
	usesClues := func(n Node) bool { return n.Lemma != nil && n.Lemma.LeansOnClues() }
	return s.Clues != nil || slices.ContainsFunc(slices.Concat(s.Chains...), usesClues)
}

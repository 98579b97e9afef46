package explain

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/human/words"
)

// referee checks a Step from its public fields alone, as a reader would.
type referee struct {
	*board.Board
	candidates []board.Digits
	allowed    []board.Digits // by the puzzle itself, if that is known
	isInChain  bool           // a lemma's premises leave out the places that lie in its covers
}

// flawIn says what is wrong with a step's argument among some candidates, if anything.
func flawIn(b *board.Board, step Step, candidates []board.Digits) string {
	return referee{Board: b, candidates: candidates}.flawIn(step)
}

func (r referee) flawIn(step Step) string {
	text := step.String() + strings.Join(step.Details(), " ")
	if text == "" || strings.ContainsAny(text, "%$") || strings.Contains(text, "(0)") {
		return "it is badly worded: " + text
	}
	return r.flawInArgument(step)
}

func (r referee) flawInArgument(step Step) string {
	switch {
	case len(step.Chains) == 0:
		return r.flawInPattern(step)
	case step.Form == Open || step.Form == Closed:
		return r.flawInAlternating(step)
	case step.Technique < XCycle || step.Technique > NestedChains && step.Technique != ClueChains:
		return "the referee does not know its technique"
	}
	for _, chain := range step.Chains {
		for i, node := range chain[1:] {
			if flaw := r.flawInLink(chain[:i+1], node); flaw != "" {
				return fmt.Sprintf("%v: %s", node.Candidate, flaw)
			}
		}
	}
	if !r.concludes(step) {
		return "its chains do not fit its form"
	}
	return ""
}

func (r referee) index(c Candidate) int { return c.Cell.Row*r.Size() + c.Cell.Col }

// options returns the candidates of c's digit in a unit, or of its cell if the unit is zero.
func (r referee) options(c Candidate, unit Unit) (options []Candidate) {
	if unit == (Unit{}) {
		for digit := range r.candidates[r.index(c)].All() {
			options = append(options, Candidate{c.Cell, digit})
		}
		return options
	}
	for _, u := range r.Units() {
		for _, cell := range u.Cells {
			if string(u.Kind) == unit.Kind && u.Number == unit.Number && r.candidates[cell].Has(c.Digit) {
				c.Cell.Row, c.Cell.Col = cell/r.Size(), cell%r.Size()
				options = append(options, c)
			}
		}
	}
	return options
}

func (r referee) rivals(a, b Candidate) bool {
	return a.Cell == b.Cell && a.Digit != b.Digit || a.Digit == b.Digit && r.Sees(r.index(a), r.index(b))
}

func within(part, whole []Candidate) bool {
	return !slices.ContainsFunc(part, func(c Candidate) bool { return !slices.Contains(whole, c) })
}

func (r referee) flawInLink(earlier []Node, node Node) string {
	from := words.Map(node.From, func(i int) Node { return earlier[i] })
	anyTrue := slices.ContainsFunc(from, func(n Node) bool { return n.True })
	switch {
	case node.True:
		if anyTrue || !within(r.options(node.Candidate, node.Unit), append(nodeCandidates(from), node.Candidate)) {
			return "it is not the last option"
		}
	case node.Lemma != nil:
		left := slices.Clone(r.candidates)
		for _, n := range from {
			left[r.index(n.Candidate)] &^= board.Only(n.Digit)
		}
		isRuledOut := slices.Contains(node.Lemma.Removes, node.Candidate) || r.rivals(node.Lemma.Places, node.Candidate)
		if anyTrue || !isRuledOut {
			return "its lemma is about something else"
		}
		return referee{Board: r.Board, candidates: left, isInChain: true}.flawIn(*node.Lemma)
	case len(from) != 1 || !anyTrue || !r.rivals(from[0].Candidate, node.Candidate):
		return "it has no true rival"
	}
	return ""
}

func (r referee) concludes(step Step) bool {
	starts := words.Map(step.Chains, func(chain []Node) Node { return chain[0] })
	ends := words.Map(step.Chains, func(chain []Node) Node { return chain[len(chain)-1] })
	opposite := func(a, b Node) bool { return a.Candidate == b.Candidate && a.True != b.True }
	shows := func(n Node, isTrue bool) bool {
		return isTrue && step.Places == n.Candidate || !isTrue && slices.Equal(step.Removes, []Candidate{n.Candidate})
	}
	agreed := !slices.ContainsFunc(ends, func(n Node) bool { return !shows(n, n.True) })
	switch step.Form {
	case Reversal:
		return opposite(starts[0], ends[0]) && agreed
	case Contradiction:
		return opposite(ends[0], ends[1]) && shows(starts[0], !starts[0].True) && shows(starts[1], !starts[1].True)
	case EitherWay:
		return opposite(starts[0], starts[1]) && agreed
	case EveryDigit:
		return within(r.options(starts[0].Candidate, Unit{}), nodeCandidates(starts)) && agreed
	case EveryPlace:
		return within(r.options(starts[0].Candidate, step.Units[0]), nodeCandidates(starts)) && agreed
	}
	seesNode := func(c Candidate, isTrue bool) bool {
		isSeen := func(n Node) bool { return n.True == isTrue && r.rivals(n.Candidate, c) }
		return slices.ContainsFunc(step.Chains[0], isSeen)
	}
	return step.Form == Loop && starts[0].Candidate == ends[0].Candidate &&
		!slices.ContainsFunc(step.Removes, func(c Candidate) bool { return !seesNode(c, true) || !seesNode(c, false) })
}

func nodeCandidates(chain []Node) []Candidate {
	return words.Map(chain, func(n Node) Candidate { return n.Candidate })
}

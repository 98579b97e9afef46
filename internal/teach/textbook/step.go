package textbook

import "github.com/sudoku/sudoku/internal/board"

// Kind is what a step does.
type Kind string

// The kinds of step, each with the fields of Step that it sets.
const (
	Guess    Kind = "guess"    // Digit goes in Cell, for now
	Retreat  Kind = "retreat"  // Digit leaves Cell again
	Solution Kind = "solution" // no cell is open

	NakedSingle  Kind = "naked-single"  // Digit is the one candidate of Cell
	HiddenSingle Kind = "hidden-single" // Cell is the one place for Digit in Unit

	NakedTwins   Kind = "naked-twins"  // Pattern uses up Digits in Unit, so Losers lose them
	Subset       Kind = "subset"       // likewise
	Intersection Kind = "intersection" // Unit has Digits only in Pattern, so Losers, in Other, lose them
	ByClue       Kind = "by-clue"      // Clue, whose cells are Pattern, takes Digits from Losers

	NoCandidate  Kind = "no-candidate"   // Cell can take no digit
	NoPlace      Kind = "no-place"       // Unit has no place for Digit
	TooFewDigits Kind = "too-few-digits" // Pattern, in Unit, has more cells than Digits
	BrokenClue   Kind = "broken-clue"    // Clue, whose cells are Pattern, cannot be met
)

// IsContradiction reports whether the step shows that there is no solution
// from here.
func (k Kind) IsContradiction() bool {
	return k == NoCandidate || k == NoPlace || k == TooFewDigits || k == BrokenClue
}

// Step is a deduction, a guess or a retreat. It is only data: package replay
// puts it into words and pictures.
type Step struct {
	Kind        Kind
	Cell, Digit int
	Unit, Other int // indexes in Board.Units
	Digits      board.Digits
	Pattern     []int
	Losers      []int
	Clue        *board.Constraint

	Depth   int    // the guesses that stand after the step
	Guesses uint64 // all the guesses so far
}

// apply makes a deduction.
func (p *Position) apply(step Step) {
	switch step.Kind {
	case NakedSingle, HiddenSingle:
		p.place(step.Cell, step.Digit)
	case NakedTwins, Subset, Intersection, ByClue:
		p.remove(step.Digits, step.Losers)
	}
}

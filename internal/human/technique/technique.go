// Package technique holds the techniques that people use, a family to a file. Each
// file defines its techniques whole: their names, values, finders and wording.
package technique

import (
	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/human/position"
	"github.com/sudoku/sudoku/internal/human/words"
	"github.com/sudoku/sudoku/internal/rule"
)

// These types are in nearly every line.
type (
	ID        = position.ID
	Position  = position.Position
	Deduction = position.Deduction
	Candidate = position.Candidate
	Slots     = position.Slots
	Cells     = position.Cells
	Finder    = position.Finder
)

// Limit is above every ID, with room for new ones.
const Limit = 80

// Technique is all that is known about one kind of step.
type Technique struct {
	Name  string
	Title string   // as it stands in a sentence, if that is not the name with spaces
	Types []string // by type, if those have titles of their own

	// Least is its value, and Most, if set, what size or length can raise that to.
	Least, Most float64

	// Find finds it as Sudoku Explainer does, and may be shared with the other
	// techniques that one search finds. General finds every instance of its textbook
	// form, on boards whose cells fit in a set. A technique has either or both.
	Find, General Finder

	Word func(words.Step) string

	// RestsOn adds the earlier removals that a step needs. If nil, it needs them all.
	RestsOn func(*position.Premises, *Deduction)

	AssumesUnique bool // its steps hold only if the puzzle has one solution
	IsSlow        bool // so its Find looks out for the end of the context
	UsesClues     bool // so it belongs among the [ClueRungs]
	NeedsJigsaw   bool
}

var table [Limit]Technique

func define(id ID, t Technique) { table[id] = t }

// Of returns a technique. It has no name if the ID is not in use.
func Of(id ID) *Technique {
	if id >= Limit {
		id = 0
	}
	return &table[id]
}

// AppliesTo reports whether the technique is sound on a board, and can be sought there.
func (t *Technique) AppliesTo(b *board.Board) bool {
	switch {
	case t.AssumesUnique && !rule.Keeps(b, rule.LoopSwaps):
		return false
	case t.UsesClues && !HasClues(b), t.NeedsJigsaw && !b.IsJigsaw():
		return false
	}
	return t.Find != nil || t.HasGeneralForm(b)
}

// YieldsToClues reports whether the technique is a forcing chain that can make nothing
// of a clue. On a board that has some, [ClueChains] take its place.
func (t *Technique) YieldsToClues() bool { return t.Least >= nishio.Base && !t.UsesClues }

// HasGeneralForm reports whether General can be used on a board.
func (t *Technique) HasGeneralForm(b *board.Board) bool {
	return t.General != nil && b.Size() <= position.LargestForCells
}

// HasClues reports whether a board has constraints that the classic techniques
// do not know in full.
func HasClues(b *board.Board) bool { return len(b.Clues()) > 0 || rule.HasMeanings(b) }

func begin(p *Position, id ID, digits board.Digits) *Deduction {
	return p.Begin(id, table[id].Least, digits)
}

// offer yields a deduction if it removes anything, and reports whether to go on.
func offer(d *Deduction, yield func(*Deduction) bool) bool {
	return d == nil || len(d.Removes) == 0 || yield(d)
}

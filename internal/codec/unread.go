package codec

import (
	"slices"
	"strings"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/codec/notation"
	"github.com/sudoku/sudoku/internal/rule"
)

// What a record leaves unread may be no accident, so these only tell the user.

// NoteUnchecked notes a column or a key that is not read, if its value is a full grid.
func (in *Input) NoteUnchecked(name, text string) {
	const mostNames = 20
	if len(text) < 16 || len(in.Unchecked) == mostNames || slices.Contains(in.Unchecked, name) || !HoldsGrid(text) {
		return
	}
	if packed, _ := notation.SplitCells(text); notation.IsSolved(packed) && !notation.IsLayout(packed) {
		in.Unchecked = append(in.Unchecked, name)
	}
}

// NoteUnreadCells warns of cells in what is left of a text once its tags have been cut, if
// it had clues or names a kind of them.
func (in *Input) NoteUnreadCells(line int, rest string, tags *Texts) {
	if !strings.ContainsAny(rest, "rR") { // most lines, quickly
		return
	}
	isOfClue := tags[Clues] != ""
	for word := range strings.FieldsFuncSeq(rest, notation.FieldGaps.Has) {
		if isOfClue && rule.StartsWithCell(word) {
			in.Warnf(line, "%s seems a part of a clue, and is not read: a clue is written as cage=12:r1c1,r1c2",
				notation.Excerpt(word))
			return
		}
		kind := rule.Find(word)
		isOfClue = isOfClue || kind != nil && !kind.IsExtra()
	}
}

// NoteOtherPuzzle warns of a link, a code or a layout beside a record, if that has other
// givens, or rules that the record lacks. One that agrees is only its source.
func (in *Input) NoteOtherPuzzle(line int, rec *Record, text string) {
	const shortest = 16 // which spares most fields the asking
	if in.Warn == nil || len(text) < shortest {
		return
	}
	if rec.Puzzle.Rules == nil && in.isJigsaw(rec.Puzzle.Size(), text) {
		in.Warnf(line, `%s seems a jigsaw's layout, and is not read: name it "regions"`, notation.Excerpt(text))
	}
	if other := in.TryCode(text); other != nil && !rec.includes(other) {
		in.Warnf(line, "%s has other givens or more rules than the puzzle beside it, and is not read",
			notation.Excerpt(text))
	}
}

// TryCode returns the record that a link or a code is, or nil. It gives no notes.
func (in *Input) TryCode(text string) *Record {
	claimant := Claimant(text)
	if claimant == nil {
		return nil
	}
	rec, err := claimant.ReadText(&Input{Source: in.Source}, text)
	if err != nil {
		return nil
	}
	return &rec
}

// isJigsaw reports whether a text lays out regions other than the usual boxes.
func (in *Input) isJigsaw(size int, text string) bool {
	if len(text) != size*size || !notation.IsLayout(text) {
		return false
	}
	rules, err := in.Compile(size, rule.Text{Regions: text})
	return err == nil && rules != nil
}

// includes reports whether a record has the givens of another, and all its rules.
func (rec *Record) includes(other *Record) bool {
	own := rec.Puzzle.Rules.Constraints()
	isLacking := func(c sudoku.Constraint) bool { return !slices.Contains(own, c) }
	return rec.Givens() == other.Givens() && !slices.ContainsFunc(other.Puzzle.Rules.Constraints(), isLacking)
}

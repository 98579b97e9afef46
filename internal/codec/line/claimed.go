package line

import (
	"strings"

	"github.com/sudoku/sudoku/internal/codec"
	"github.com/sudoku/sudoku/internal/codec/notation"
)

// findClaimed finds a text that a format claims: the line less its title, or one of its
// words, unless another is a plain puzzle.
func findClaimed(text string, f *codec.Texts) bool {
	text, _, _ = strings.Cut(text, " # ")
	puzzle, solution := strings.TrimSpace(text), ""
	isWhole := codec.Claimant(puzzle) != nil
	for word := range strings.FieldsSeq(text) {
		switch {
		case len(word) < 8 || word == puzzle:
		case codec.Claimant(word) != nil:
			if !isWhole || solution != "" {
				puzzle = word
			}
		case !notation.LooksLikeGrid(word) || !notation.HasOneCase(word):
		case codec.IsOpen(word) && !isWhole:
			return false
		case notation.IsNumber(word):
			solution = word
			puzzle = strings.TrimSpace(strings.TrimSuffix(puzzle, word))
		}
	}
	if codec.Claimant(puzzle) == nil {
		return false
	}
	f[codec.Puzzle], f[codec.Solution] = puzzle, solution
	return true
}

// readClaimed reads a line in which findClaimed has found the puzzle.
func (r Decoder) readClaimed(l codec.Line, fields string, f *codec.Texts) (codec.Record, error) {
	_, title, _ := strings.Cut(l.Raw, " # ")
	f[codec.Title] = strings.TrimSpace(title)
	var claimed, plain []string
	for word := range strings.FieldsSeq(fields) {
		if codec.Claimant(word) != nil {
			claimed = append(claimed, word)
		} else if !strings.Contains(word, "/") {
			plain = append(plain, word)
		}
	}
	r.findExtras(strings.Join(plain, " "), f, l.Number)
	rec, err := r.oneLine(l, f)
	if err == nil && len(claimed) > 1 {
		r.noteOtherPuzzles(l, &rec, claimed)
	}
	return rec, err
}

func (r Decoder) noteOtherPuzzles(l codec.Line, rec *codec.Record, words []string) {
	for _, word := range words {
		r.NoteOtherPuzzle(l.Number, rec, word)
	}
}

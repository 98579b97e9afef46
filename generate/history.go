package generate

import (
	"fmt"
	"hash/fnv"

	"github.com/sudoku/sudoku/internal/board"
)

// match is a result that has yet to be compared with the earlier ones.
type match struct {
	Result
	class uint64 // the same for isomorphs
}

// history keeps repeats out of a run. It holds hashes: if two should collide, a
// good puzzle is passed over, and no harm is done.
type history struct {
	firsts    map[uint64]uint64 // the first puzzle of each class
	isomorphs map[uint64]bool   // the puzzles since the classes ran out; nil until then
	repeats   int               // in a row
}

// admit reports whether a match is new, and records it.
func (h *history) admit(m *match) bool {
	if h.isomorphs == nil && h.keepsRepeating() {
		h.isomorphs, h.repeats = map[uint64]bool{}, 0
	}
	puzzle := puzzleKey(m)
	first, isKnown := h.firsts[m.class]
	switch {
	case !isKnown:
		h.firsts[m.class] = puzzle
	case h.isomorphs == nil || puzzle == first || h.isomorphs[puzzle]:
		h.repeats++
		return false
	default:
		h.isomorphs[puzzle], m.Isomorph = true, true
	}
	h.repeats = 0
	return true
}

// keepsRepeating reports whether so many repeats have come in a row that nothing new is
// likely to be left. The rarest class of 6×6 grid comes once in thousands.
func (h *history) keepsRepeating() bool {
	return h.repeats >= min(500*(1+len(h.firsts)+len(h.isomorphs)), 25_000)
}

func (h *history) isExhausted() bool { return h.isomorphs != nil && h.keepsRepeating() }

func hash(text []byte) uint64 {
	h := fnv.New64a()
	h.Write(text)
	return h.Sum64()
}

func puzzleKey(m *match) uint64 {
	b := board.Of(m.Puzzle.Rules)
	var buffer [81]byte
	text, _ := m.Puzzle.Givens.AppendText(buffer[:0])
	if b.IsJigsaw() {
		for _, region := range b.Regions() {
			text = append(text, byte(region))
		}
	}
	for _, c := range b.Clues() {
		text = fmt.Append(text, c)
	}
	return hash(text)
}

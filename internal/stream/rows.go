package stream

import (
	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/codec/source"
	"github.com/sudoku/sudoku/internal/solve/engine"
)

// rows is the lines with fields that a chunk has taken in bulk.
type rows struct {
	text    []byte
	places  []source.Place // in text
	puzzles []byte         // on their way to the block
}

// rowsAtOnce bounds the work that is lost when the block refuses a puzzle.
const rowsAtOnce = 32

func (r *rows) reset() { r.text, r.places = r.text[:0], r.places[:0] }

// add takes the lines at the start of text that fit a layout, and puts their
// puzzles in a block.
func (r *rows) add(block *engine.Block, text []byte, layout *source.Layout, most int) (lines, bytes int) {
	first := len(r.places)
	for added := rowsAtOnce; added == rowsAtOnce; {
		r.puzzles = r.puzzles[:0]
		at := bytes
		for range min(rowsAtOnce, most-lines) {
			place, ok := layout.Fit(text, at)
			if !ok {
				break
			}
			r.places, at = append(r.places, place), int(place.Next)
			r.puzzles = append(append(r.puzzles, text[place.Puzzle:][:81]...), '\n')
		}
		added, _ = block.AddLines(r.puzzles, rowsAtOnce)
		lines += added
		r.places = r.places[:first+lines]
		if added > 0 {
			bytes = int(r.places[first+lines-1].Next)
		}
	}
	shift := int32(len(r.text))
	for i := first; i < len(r.places); i++ {
		p := &r.places[i]
		p.Start, p.End = p.Start+shift, p.End+shift
		if p.Solution >= 0 {
			p.Solution += shift
		}
	}
	r.text = append(r.text, text[:bytes]...)
	return lines, bytes
}

// at returns the text of a row, and the solution in it or the zero Grid.
func (r *rows) at(row int) (text string, solution sudoku.Grid) {
	p := r.places[row]
	if p.Solution >= 0 {
		solution = gridOfLine((*[81]byte)(r.text[p.Solution:]))
	}
	return string(r.text[p.Start:p.End]), solution
}

// agreeing counts the rows, from one that is puzzle i of the block and before its
// puzzle end, whose solution is absent or is the block's.
func (r *rows) agreeing(block *engine.Block, row, i, end int) (n int) {
	for _, p := range r.places[row : row+end-i] {
		if p.Solution >= 0 && *block.Solution(i + n) != [81]byte(r.text[p.Solution:]) {
			break
		}
		n++
	}
	return n
}

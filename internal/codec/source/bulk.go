package source

import (
	"bytes"
	"encoding/binary"
)

// Taker takes classic 9×9 puzzles straight from a Source's buffer, since to make a
// record of each would cost more than to solve it. It is offered the text after a
// record whenever the next lines may be like that one, with the number of the first.
// It returns how much it took, which may be nothing.
type Taker interface {
	// TakeLines may take lines of just 81 digits and dots.
	TakeLines(text []byte, line int) (lines, bytes int, err error)

	// TakeRows may take lines that fit a layout.
	TakeRows(text []byte, layout *Layout, line int) (lines, bytes int, err error)
}

// Column is what a field of a Layout holds.
type Column uint8

const (
	Puzzle        Column = iota // 81 bytes, which the taker must validate
	Solution                    // 81 digits
	MaybeSolution               // the same, or nothing
	Nothing
	Note  // a short word that can be taken for nothing else
	Any   // ASCII text, in a table with a header
	Asked // the same, if the Layout allows it
	Count // a number, or else the same as Asked
)

// Layout describes the lines of a data set so narrowly that those which fit can be
// taken in bulk. Any other line is left to the format reader.
type Layout struct {
	Delimiter byte
	Columns   []Column
	IsQuoted  bool // a field may be in quotes

	// Allows judges the text of an Asked column, of a long Note, and of any that is as long as a grid.
	Allows func(column int, text []byte) bool
}

// Place is where the parts of a line are in a text.
type Place struct {
	Start, End, Next int32 // End is before the line end, and Next after it
	Puzzle, Solution int32 // Solution is -1 if there is none
}

// Fit finds the parts of the line that starts at an offset in text.
func (l *Layout) Fit(text []byte, at int) (p Place, ok bool) {
	p = Place{Start: int32(at), Solution: -1}
	if at >= len(text) || text[at] == '#' || text[at] == '%' || text[at] == '/' || text[at] == ':' {
		return p, false
	}
	for i, column := range l.Columns {
		quoted := l.IsQuoted && at < len(text) && text[at] == '"'
		if quoted {
			at++
		}
		switch rest := text[at:]; {
		case column == Puzzle:
			p.Puzzle, at = int32(at), at+81
		case (column == Solution || column == MaybeSolution) && len(rest) > 81 && isSolution((*[81]byte)(rest)):
			p.Solution, at = int32(at), at+81
		case column == Solution:
			return p, false
		case column == Note:
			length := noteLength(rest)
			if length > 5 && !l.Allows(i, rest[:length]) {
				return p, false
			}
			at += length
		case column >= Any:
			digits := numberLength(rest)
			length := digits + l.textLength(rest[digits:], quoted)
			isAsked := column == Asked || column == Count && length > digits
			if (isAsked || length == 81) && !l.Allows(i, rest[:length]) {
				return p, false
			}
			at += length
		}
		if quoted {
			if at >= len(text) || text[at] != '"' {
				return p, false
			}
			at++
		}
		if at >= len(text) || i < len(l.Columns)-1 && text[at] != l.Delimiter {
			return p, false
		}
		at++
	}
	p.End = int32(at - 1)
	if text[p.End] == '\r' && at < len(text) {
		at++
	}
	p.Next = int32(at)
	return p, text[at-1] == '\n'
}

// isSolution reports whether each byte is from '1' to '9', eight at a time.
func isSolution(cells *[81]byte) bool {
	const ones, highs = 0x0101010101010101, 0x8080808080808080
	var faults uint64
	for at := 0; at < 80; at += 8 {
		word := binary.LittleEndian.Uint64(cells[at:])
		faults |= word | (word - '1'*ones) | (word + (0x7f-'9')*ones)
	}
	// In a jigsaw layout, the first cell has a neighbour like it.
	return faults&highs == 0 && cells[80]-'1' < 9 && cells[0] != cells[1] && cells[0] != cells[9]
}

func numberLength(text []byte) (n int) {
	for n < len(text) && text[n]-'0' <= 9 {
		n++
	}
	return n
}

func (l *Layout) textLength(text []byte, quoted bool) int {
	for n, c := range text {
		if c == '"' || c < ' ' || c > '~' || c == l.Delimiter && !quoted {
			return n
		}
	}
	return len(text)
}

// noteLength stops short of what could be a grid, a tag, or a number that was one.
func noteLength(text []byte) (n int) {
	if bytes.HasPrefix(text, []byte("ED=")) { // a rating by Sudoku Explainer
		n = 3
	}
	hasPoint := false
	for limit := min(len(text), n+15); n < limit; n++ {
		c, letter := text[n], text[n]|0x20
		hasPoint = hasPoint || c == '.'
		isPlain := '.' <= c && c <= '9' || c == '-' || 'a' <= letter && letter <= 'z'
		if !isPlain || hasPoint && letter == 'e' {
			break
		}
	}
	return n
}

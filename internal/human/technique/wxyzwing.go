package technique

import (
	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/human/position"
	"github.com/sudoku/sudoku/internal/human/words"
)

const WXYZWing ID = 50

func init() {
	define(WXYZWing, Technique{Name: "wxyz-wing", Title: "WXYZ-wing", Least: 6.8,
		General: wxyzWing, Word: wordWXYZWing, RestsOn: onCells})
}

// wxyzWing finds four cells with four digits among them, of which three can each
// fill only one cell, since their places see each other. The fourth must be used.
func wxyzWing(p *Position, yield func(*Deduction) bool) {
	const size = 4
	var cells [size]int
	pools := position.Scratch[[size][]wingCell](p)
	pools[0] = pools[0][:0]
	for cell, digits := range p.Candidates {
		if 2 <= digits.Len() && digits.Len() <= size {
			pools[0] = append(pools[0], wingCell{cell, digits, 0})
		}
	}
	var extend func(n int) bool
	extend = func(n int) bool {
		for i, c := range pools[n] {
			cells[n] = c.cell
			if n == size-1 {
				isWing := c.digits.Len() == size && c.loose != 0
				if isWing && !yieldWXYZWing(p, cells[:], c.digits, c.loose.Lowest(), yield) {
					return false
				}
				continue
			}
			next := pools[n+1][:0]
			for _, other := range pools[n][i+1:] {
				other.digits, other.loose = other.digits|c.digits, other.loose|c.loose
				if other.digits.Len() > size {
					continue
				}
				if !p.Board.Sees(c.cell, other.cell) {
					other.loose |= p.Candidates[c.cell] & p.Candidates[other.cell]
				}
				if other.loose == 0 || other.loose.IsSingle() {
					next = append(next, other)
				}
			}
			pools[n+1] = next
			if !extend(n + 1) {
				return false
			}
		}
		return true
	}
	extend(0)
}

// wingCell is a cell that could join those chosen so far, and what they would have with it.
type wingCell struct {
	cell   int
	digits board.Digits
	loose  board.Digits // those that two of the cells could both take
}

func yieldWXYZWing(p *Position, cells []int, digits board.Digits, z int, yield func(*Deduction) bool) bool {
	var once, twice board.Digits
	for _, cell := range cells {
		once, twice = once|p.Candidates[cell], twice|once&p.Candidates[cell]
	}
	if twice != digits { // the other three cells would do
		return true
	}
	v, d := p.View(), begin(p, WXYZWing, digits)
	d.Cells = append(d.Cells, cells...)
	d.Removes = position.AppendPlaces(d.Removes, z, v.Rivals(z, position.CellsOf(cells...).And(v.Places[z])))
	return offer(d, yield)
}

func wordWXYZWing(s words.Step) string {
	z := s.Removes[0].Digit
	others := s.Pattern.Where(func(c words.Candidate) bool { return c.Digit != z })
	return s.Say("Of the four cells %s, the digits %s can fill only one each, as their places see each other. "+
		"So %s is %s: $outcome.",
		s.Pattern.ByCell(), others.DigitList("and"), s.Pattern.Of(z).CellList("or"), words.Symbol(z))
}

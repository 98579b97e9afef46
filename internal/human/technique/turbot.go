package technique

import "github.com/sudoku/sudoku/internal/human/position"

// conjugatePair is a digit's only two places in a unit, in one of their orders.
type conjugatePair struct{ unit, from, to int }

func appendConjugatePairs(pairs []conjugatePair, p *Position, digit int) []conjugatePair {
	for _, unit := range p.ScanOrder {
		if places := p.Places[unit][digit]; places.Len() == 2 {
			one, other := p.CellAt(unit, places.First()), p.CellAt(unit, (places&(places-1)).First())
			pairs = append(pairs, conjugatePair{unit, one, other}, conjugatePair{unit, other, one})
		}
	}
	return pairs
}

func (c conjugatePair) link(digit int) position.StrongLink {
	return linkInUnit(c.unit, digit, position.OnlyCell(c.from), position.OnlyCell(c.to))
}

func linkInUnit(unit, digit int, from, to Cells) position.StrongLink {
	return position.StrongLink{
		From: position.Node{Digit: digit, Cells: from}, To: position.Node{Digit: digit, Cells: to}, Unit: unit,
	}
}

// turbotFish finds two conjugate pairs of a digit, with an end of one that sees an
// end of the other. One of the two far ends is the digit. It yields those that
// have the shape of one technique.
func turbotFish(id ID) Finder {
	return func(p *Position, yield func(*Deduction) bool) {
		var room [32]conjugatePair
		v := p.View()
		for digit := 1; digit <= p.Size; digit++ {
			pairs := appendConjugatePairs(room[:0], p, digit)
			for i, a := range pairs {
				for _, b := range pairs[i+1:] {
					if !p.Board.Sees(a.to, b.from) || a.from == b.from || a.from == b.to || a.to == b.to {
						continue
					}
					victims := v.Places[digit].And(v.Peers[a.from]).And(v.Peers[b.to])
					victims = victims.Without(position.CellsOf(a.to, b.from))
					if victims.IsEmpty() || turbotShape(p, a, b) != id {
						continue
					}
					d := begin(p, id, 0)
					d.Chain = append(d.Chain, a.link(digit), b.link(digit))
					d.Removes = position.AppendPlaces(d.Removes, digit, victims)
					if !yield(d) {
						return
					}
				}
			}
		}
	}
}

func turbotShape(p *Position, a, b conjugatePair) ID {
	first, second := p.RunOf(a.unit), p.RunOf(b.unit)
	near, far := p.Board.UnitsOf(a.to), p.Board.UnitsOf(b.from)
	across := position.RowRun + position.ColumnRun - first // the lines that cross the first
	switch {
	case max(first, second) > position.ColumnRun:
	case first == second && near[across] == far[across]:
		return Skyscraper
	case first != second && near[position.BoxRun] == far[position.BoxRun]:
		return TwoStringKite
	}
	return TurbotFish
}

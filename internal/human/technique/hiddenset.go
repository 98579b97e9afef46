package technique

import (
	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/human/position"
	"github.com/sudoku/sudoku/internal/human/words"
)

const DirectHiddenPair, DirectHiddenTriple, HiddenPair, HiddenTriple, HiddenQuad ID = 5, 7, 13, 16, 23

func init() {
	const fit = "In $units, the digits $digits fit only $cells. They fill those cells, so "
	direct, plain := words.Template(fit+"$placedDigit fits only $placedCell."), words.Template(fit+"$outcome.")
	define(DirectHiddenPair, Technique{Name: "direct-hidden-pair", Least: 2.0,
		Find: directHiddenSet(DirectHiddenPair, 2), Word: direct})
	define(DirectHiddenTriple, Technique{Name: "direct-hidden-triple", Least: 2.5,
		Find: directHiddenSet(DirectHiddenTriple, 3), Word: direct})
	set := func(id ID, name string, least float64, n int) {
		define(id, Technique{Name: name, Least: least, Find: hiddenSet(id, n), Word: plain, RestsOn: onBases})
	}
	set(HiddenPair, "hidden-pair", 3.4, 2)
	set(HiddenTriple, "hidden-triple", 4.0, 3)
	set(HiddenQuad, "hidden-quad", 5.4, 4)
}

// hiddenSets visits each n digits that have only n places in a unit with more
// than some number of empty cells, until visit returns false.
func hiddenSets(p *Position, n, emptyAbove int, visit func(unit int, set Slots, digits board.Digits) bool) {
	var digits family
	for _, unit := range p.ScanOrder {
		if p.Empty[unit].Len() <= emptyAbove {
			continue
		}
		digits.members = 0
		for i, places := range p.Places[unit][1 : p.Size+1] {
			digits.offer(i, uint32(places), n)
		}
		visitSet := func(chosen, union uint32) bool { return visit(unit, Slots(union), board.Digits(chosen)) }
		if !digits.tight(n, visitSet) {
			return
		}
	}
}

// hiddenSet finds n digits with only n places in a unit. They fill those cells,
// which lose their other candidates.
func hiddenSet(technique ID, n int) Finder {
	return func(p *Position, yield func(*Deduction) bool) {
		hiddenSets(p, n, largestToSkip(p, n, 2*n), func(unit int, set Slots, digits board.Digits) bool {
			d := beginSet(p, technique, unit, set, digits)
			d.RemoveFromUnit(p, unit, set, ^digits)
			return offer(d, yield)
		})
	}
}

// directHiddenSet finds a hidden set that leaves another digit one place in the
// unit. It places that digit and removes nothing.
func directHiddenSet(technique ID, n int) Finder {
	return func(p *Position, yield func(*Deduction) bool) {
		hiddenSets(p, n, n, func(unit int, set Slots, digits board.Digits) bool {
			for digit := 1; digit <= p.Size; digit++ {
				places := p.Places[unit][digit&31]
				if left := places &^ set; places.Several() && left.IsSingle() {
					d := beginSet(p, technique, unit, set, digits)
					d.Place = position.CandidateAt(p.CellAt(unit, left.First()), digit)
					if !yield(d) {
						return false
					}
				}
			}
			return true
		})
	}
}

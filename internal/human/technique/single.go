package technique

import (
	"slices"

	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/human/position"
	"github.com/sudoku/sudoku/internal/human/words"
)

const FullHouse, HiddenSingle, NakedSingle ID = 1, 2, 6

func init() {
	define(FullHouse, Technique{Name: "full-house", Least: 1.0, Find: hiddenSingle, RestsOn: onBases,
		Word: words.Template("In $units, $cells is the last empty cell, so it is $digits.")})
	define(HiddenSingle, Technique{Name: "hidden-single", Least: 1.2, Most: hiddenSingleInLine, Find: hiddenSingle,
		RestsOn: onBases, Word: words.Template("In $units, $digits fits only $cells.")})
	define(NakedSingle, Technique{Name: "naked-single", Least: 2.3, Find: nakedSingle, RestsOn: onCells,
		Word: words.Template("The only digit left for $cells is $digits.")})
}

func boxSingle(p *Position, yield func(*Deduction) bool) {
	hiddenSingle(p, func(d *Deduction) bool { return d.Value < hiddenSingleInLine && yield(d) })
}

// A hidden single is harder to see in a line than in a box.
const hiddenSingleInLine = 1.5

// hiddenSingle finds a digit with one place left in a unit. A unit's last empty
// cell, the full house, comes before any other.
func hiddenSingle(p *Position, yield func(*Deduction) bool) {
	if p.Thorough {
		everyHiddenSingle(p, yield)
		return
	}
	technique, at := FullHouse, -1
	if p.AlmostFull > 0 {
		isAlmostFull := func(unit int) bool { return p.Empty[unit].IsSingle() && p.Singles[unit] != 0 }
		at = slices.IndexFunc(p.ScanOrder, isAlmostFull)
	}
	if at < 0 {
		technique = HiddenSingle
		at = slices.IndexFunc(p.ScanOrder, func(unit int) bool { return p.Singles[unit] != 0 })
	}
	if at >= 0 {
		unit := p.ScanOrder[at]
		yield(singleInUnit(p, technique, unit, p.Singles[unit].Lowest()))
	}
}

func everyHiddenSingle(p *Position, yield func(*Deduction) bool) {
	for _, unit := range p.ScanOrder {
		technique := HiddenSingle
		if p.Empty[unit].IsSingle() {
			technique = FullHouse
		}
		for digit := range p.Singles[unit].All() {
			if !yield(singleInUnit(p, technique, unit, digit)) {
				return
			}
		}
	}
}

func singleInUnit(p *Position, technique ID, unit, digit int) *Deduction {
	cell := p.CellAt(unit, p.Places[unit][digit].First())
	d := beginSingle(p, technique, cell, digit)
	d.Bases = append(d.Bases, unit)
	isBox := position.BoxRun*p.Size <= unit && unit < position.ExtraRun*p.Size
	if technique == HiddenSingle && !isBox {
		d.Value = hiddenSingleInLine
	}
	return d
}

// nakedSingle finds a cell with one candidate left.
func nakedSingle(p *Position, yield func(*Deduction) bool) {
	for cell, digits := range p.Candidates {
		if digits.IsSingle() && !yield(beginSingle(p, NakedSingle, cell, digits.Lowest())) {
			return
		}
	}
}

func beginSingle(p *Position, t ID, cell, digit int) *Deduction {
	d := begin(p, t, board.Only(digit))
	d.Cells, d.Place = append(d.Cells, cell), position.CandidateAt(cell, digit)
	return d
}

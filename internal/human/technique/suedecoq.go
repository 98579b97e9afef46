package technique

import (
	"slices"

	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/human/position"
	"github.com/sudoku/sudoku/internal/human/words"
)

const SueDeCoq ID = 54

func init() {
	define(SueDeCoq, Technique{Name: "sue-de-coq", Title: "Sue de Coq", Least: 6.9,
		General: sueDeCoq, Word: wordSueDeCoq, RestsOn: onSets})
}

// flank is further cells of one of the two units of a Sue de Coq.
type flank struct {
	cells  Slots
	digits board.Digits
	gain   int // how many more cells it brings than digits that the core lacks
}

// sueDeCoq finds a core of cells where a line crosses a box, and a flank in each
// of the two, such that no digit of the core is in both flanks. If the cells are
// as many as the digits, counting each flank's own apart, every digit is used.
func sueDeCoq(p *Position, yield func(*Deduction) bool) {
	var inLine, inBox []flank
	for _, c := range p.Crossings {
		shared := c.InBase & p.Empty[c.Base]
		if p.RunOf(c.Cover) != position.BoxRun {
			continue
		}
		for core := shared; core != 0; core = (core - 1) & shared {
			digits := p.DigitsOf(c.Base, core)
			spare := digits.Len() - core.Len()
			if !core.Several() || spare < 2 {
				continue
			}
			inLine = appendFlanks(inLine[:0], p, c.Base, p.Empty[c.Base]&^core, digits)
			if len(inLine) == 0 {
				continue
			}
			var coreInBox Slots
			for slot := range core.All() {
				coreInBox |= p.SlotIn(c.Cover, p.CellAt(c.Base, slot))
			}
			inBox = appendFlanks(inBox[:0], p, c.Cover, p.Empty[c.Cover]&^coreInBox, digits)
			for _, line := range inLine {
				for _, box := range inBox {
					if line.gain+box.gain != spare || line.digits&box.digits&digits != 0 {
						continue
					}
					if !offer(sueDeCoqOf(p, c, core, line, box), yield) {
						return
					}
				}
			}
		}
	}
}

func appendFlanks(flanks []flank, p *Position, unit int, pool Slots, core board.Digits) []flank {
	// A cell that has every digit of the core would leave none for the other flank.
	for slot := range pool.All() {
		if core&^p.Candidates[p.CellAt(unit, slot)] == 0 {
			pool &^= 1 << slot
		}
	}
	p.EachSubset(unit, pool, func(cells Slots, digits board.Digits) {
		if gain := cells.Len() - (digits &^ core).Len(); gain > 0 && (core&^digits).Len() >= 2 {
			flanks = append(flanks, flank{cells, digits, gain})
		}
	})
	return flanks
}

// sueDeCoqOf returns the deduction, or nil if it removes nothing or the flanks overlap.
func sueDeCoqOf(p *Position, c position.Crossing, core Slots, line, box flank) *Deduction {
	coreCells, digits := p.CellsIn(c.Base, core), p.DigitsOf(c.Base, core)
	lineCells, boxCells := p.CellsIn(c.Base, line.cells), p.CellsIn(c.Cover, box.cells)
	if lineCells.Meets(boxCells) {
		return nil
	}
	d, v := begin(p, SueDeCoq, digits), p.View()
	for cell := range v.Units[c.Base].Without(coreCells.Or(lineCells)).All() {
		d.RemoveFromCell(p, cell, line.digits|digits&^box.digits)
	}
	for cell := range v.Units[c.Cover].Without(coreCells.Or(boxCells)).All() {
		d.RemoveFromCell(p, cell, box.digits|digits&^line.digits)
	}
	if len(d.Removes) == 0 {
		return nil
	}
	slices.Sort(d.Removes)
	d.Removes = slices.Compact(d.Removes)
	d.Cells, d.Bases = p.AppendCells(d.Cells, c.Base, core), append(d.Bases, c.Base, c.Cover)
	d.Support = append(d.Support, p.CandidatesIn(lineCells.Or(boxCells))...)
	d.Sets = [][]Candidate{p.CandidatesIn(coreCells), p.CandidatesIn(lineCells), p.CandidatesIn(boxCells)}
	return d
}

func wordSueDeCoq(s words.Step) string {
	return s.Say("Take %s, where %s crosses %s, with %s in the one and %s in the other. "+
		"Each digit fits only once in the cells of either unit, and that is only just enough to fill them all. "+
		"So every digit is used: $outcome.",
		s.Sets[0].AsSet(), s.Units[0], s.Units[1], s.Sets[1].AsSet(), s.Sets[2].AsSet())
}

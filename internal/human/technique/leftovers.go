package technique

import (
	"slices"

	"github.com/sudoku/sudoku/internal/human/position"
	"github.com/sudoku/sudoku/internal/human/words"
)

const Leftovers ID = 68

func init() {
	define(Leftovers, Technique{Name: "leftovers", Title: "law of leftovers", Least: 4.1, NeedsJigsaw: true,
		General: leftovers, Word: wordLeftovers, RestsOn: onCells})
}

// leftovers compares some neighbouring lines of a jigsaw with as many regions. Both
// hold each digit equally often, so the cells that only the lines have hold the same
// digits as those that only the regions have.
func leftovers(p *Position, yield func(*Deduction) bool) {
	const mostCells = 6
	v := p.View()
	regions := make([]int, p.Size)
	for lines := range runsOfLines(p.Size, 1) {
		area := cellsOfUnits(p, lines)
		for i := range regions {
			regions[i] = position.BoxRun*p.Size + i
		}
		overlap := func(region int) int { return v.Units[region].And(area).Len() }
		slices.SortStableFunc(regions, func(a, b int) int { return overlap(b) - overlap(a) })
		chosen := regions[:len(lines)]
		covered := cellsOfUnits(p, chosen)
		inside, outside := area.Without(covered), covered.Without(area)
		if inside.Len() > mostCells {
			continue
		}
		for _, sides := range [...][2]Cells{{inside, outside}, {outside, inside}} {
			d := begin(p, Leftovers, 0)
			for cell := range sides[0].All() {
				d.Cells, d.Digits = append(d.Cells, cell), d.Digits|options(p, cell)
				d.Pattern = position.AppendDigits(d.Pattern, cell, options(p, cell))
			}
			for cell := range sides[1].All() {
				d.RemoveFromCell(p, cell, ^d.Digits)
				d.Support = position.AppendDigits(d.Support, cell, options(p, cell))
			}
			d.Bases, d.Covers = append(d.Bases, lines...), append(d.Covers, chosen...)
			slices.Sort(d.Covers)
			if !offer(d, yield) {
				return
			}
		}
	}
}

func wordLeftovers(s words.Step) string {
	return s.Say("The same digits fill $units as $covers. Leaving out the cells that they share, "+
		"the same digits fill $cells as %s. The former can hold only $digits, so $outcome.", s.Support.CellList("and"))
}

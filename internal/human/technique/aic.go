package technique

import (
	"github.com/sudoku/sudoku/internal/human/chain"
	"github.com/sudoku/sudoku/internal/human/words"
)

const AIC, GroupedAIC, ALSAIC ID = 59, 60, 61

const (
	plainLinks   = chain.InUnits | chain.InCells | chain.Turning
	groupedLinks = plainLinks | chain.InGroups
)

func init() {
	defineChain(AIC, "aic", "alternating inference chain", 7.0,
		chain.Style{Links: plainLinks, Counted: plainLinks, Fewest: 2})
	defineChain(GroupedAIC, "grouped-aic", "grouped alternating inference chain", 7.1,
		chain.Style{Links: groupedLinks, Counted: chain.InGroups, Fewest: 1})
	defineChain(ALSAIC, "als-aic", "alternating inference chain with sets", 7.4,
		chain.Style{Links: groupedLinks | chain.InSets, Counted: chain.InSets, Fewest: 1})
}

func defineChain(id ID, name, title string, least float64, style chain.Style) {
	style.Kind = chain.Kind{ID: id, Base: least}
	t := Technique{Name: name, Title: title, Least: least,
		General: style.Find, Word: words.Alternating, RestsOn: onLinks}
	if style.Most == 0 {
		t.Most = unbounded
	}
	define(id, t)
}

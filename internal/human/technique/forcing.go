package technique

import (
	"github.com/sudoku/sudoku/internal/human/chain"
	"github.com/sudoku/sudoku/internal/human/words"
)

const Nishio, CellChains, UnitChains, DynamicChains, DynamicChainsPlus, NestedChains ID = 36, 37, 38, 39, 40, 41

func init() {
	forcing := func(id ID, name, title string, mode chain.Mode) {
		define(id, Technique{Name: name, Title: title, Least: mode.Base, Most: unbounded,
			Find: mode.Find, Word: words.Forcing, RestsOn: onLinks, IsSlow: true})
	}
	forcing(Nishio, "nishio", "Nishio", nishio)
	forcing(CellChains, "cell-chains", "cell forcing chains", multiple)
	forcing(UnitChains, "unit-chains", "unit forcing chains", multiple)
	forcing(DynamicChains, "dynamic-chains", "dynamic forcing chains", Nested(0))
	forcing(DynamicChainsPlus, "dynamic-chains-plus", "dynamic forcing chains with patterns", Nested(1))
	forcing(NestedChains, "nested-chains", "nested forcing chains", Nested(2))
}

var (
	nishio   = chain.Mode{Kind: chain.Kind{ID: Nishio, Base: 7.5}, OneDigit: true, Dynamic: true}
	multiple = chain.Mode{Kind: chain.Kind{ID: CellChains, Base: 8.0}, ByUnit: UnitChains}
)

// Deeper returns nested chains at a level from 2.
func Deeper(level int) *Technique {
	t, mode := table[NestedChains], Nested(level)
	t.Least, t.Find = mode.Base, mode.Find
	return &t
}

// Nested returns the mode of dynamic chains at a level, each with more lemmas.
func Nested(level int) chain.Mode {
	kind := chain.Kind{ID: min(DynamicChains+ID(level), NestedChains), Base: 8.5 + float64(level)/2}
	return chain.Mode{Kind: kind, Dynamic: true, Lemmas: lemmaFinders(level)}
}

func lemmaFinders(level int) []Finder {
	if level == 0 {
		return nil
	}
	finders := []Finder{lockedCandidates, hiddenSet(HiddenPair, 2), nakedSet(NakedPair, 2), fish(XWing, 2)}
	switch level {
	case 1:
		return finders
	case 2:
		return append(finders, thorough(staticChains))
	case 3:
		return append(finders, thorough(staticChains), thorough(multiple.Find))
	case 4:
		return append(finders, thorough(Nested(0).Find))
	case 5:
		return append(finders, thorough(Nested(0).Find), thorough(Nested(2).Find))
	}
	// The reference scale ends at 5. Each two more levels add a depth of nesting.
	return append(finders, thorough(Nested(0).Find), thorough(Nested(level-2).Find))
}

// thorough makes a search for the best chain yield all that it finds.
func thorough(find Finder) Finder {
	return func(p *Position, yield func(*Deduction) bool) {
		p.Thorough = true
		find(p, yield)
		p.Thorough = false
	}
}

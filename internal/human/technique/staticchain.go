package technique

import (
	"math"

	"github.com/sudoku/sudoku/internal/human/chain"
	"github.com/sudoku/sudoku/internal/human/position"
	"github.com/sudoku/sudoku/internal/human/words"
)

const XCycle, YCycle, Skyscraper, TwoStringKite, TurbotFish, XChain ID = 26, 27, 28, 29, 30, 31
const XYChain, MixedCycle, MixedChain ID = 32, 33, 34

func init() {
	static := func(id ID, t Technique) {
		t.Find, t.RestsOn, t.IsSlow = staticChains, onLinks, true
		define(id, t)
	}
	turbot := func(id ID, name, title string) {
		static(id, Technique{Name: name, Title: title, Least: 6.6, General: turbotFish(id), Word: words.TwoLinks})
	}
	only := func(id ID, least float64, links chain.LinkKinds, fewest int) Finder {
		return chain.Style{Kind: chain.Kind{ID: id, Base: least}, Links: links, Counted: links, Fewest: fewest}.Find
	}
	static(XCycle, Technique{Name: "x-cycle", Title: "X-cycle", Least: 6.5, Most: unbounded, Word: words.Cycle})
	static(YCycle, Technique{Name: "y-cycle", Title: "Y-cycle", Least: 6.5, Most: unbounded, Word: words.Cycle})
	turbot(Skyscraper, "skyscraper", "")
	turbot(TwoStringKite, "two-string-kite", "two-string kite")
	turbot(TurbotFish, "turbot-fish", "")
	static(XChain, Technique{Name: "x-chain", Title: "X-chain", Least: 6.6, Most: unbounded, Word: words.Reversal,
		General: only(XChain, 6.6, chain.InUnits, 2)})
	static(XYChain, Technique{Name: "xy-chain", Title: "XY-chain", Least: 7.0, Most: unbounded, Word: words.XYChain,
		General: only(XYChain, 7.0, chain.InCells, 3)})
	static(MixedCycle, Technique{Name: "mixed-cycle", Least: 7.0, Most: unbounded, Word: words.Cycle})
	static(MixedChain, Technique{Name: "mixed-chain", Least: 7.0, Most: unbounded, Word: words.Reversal})
}

var unbounded = math.Inf(1)

func kindOf(id ID) chain.Kind { return chain.Kind{ID: id, Base: table[id].Least} }

// staticChains finds the cycles and chains of links that a position already has.
func staticChains(p *Position, yield func(*Deduction) bool) {
	passes := []chain.Pass{
		{Shape: position.OneDigit, Cycle: kindOf(XCycle), Chain: kindOf(XChain)},
		{Shape: position.BivalueCells, Cycle: kindOf(YCycle)},
		{Shape: position.AnyLinks, Cycle: kindOf(MixedCycle), Chain: kindOf(MixedChain)},
	}
	chain.Static(p, passes, func(d *Deduction) bool {
		if !d.Proof.IsCycle {
			d.Technique = nameChain(p, d)
		}
		return yield(d)
	})
}

// nameChain returns the name that players have for a static forcing chain. The
// name does not change its value.
func nameChain(p *Position, d *Deduction) ID {
	links := d.Proof.Links
	if d.Technique == MixedChain {
		for _, l := range links[1:] {
			if l.IsTrue && l.Unit != position.InCell {
				return MixedChain
			}
		}
		return XYChain
	}
	if len(links) != 6 {
		return XChain
	}
	// Six nodes have two strong links if they remove a candidate. If they place
	// one they have three, and are a turbot fish that closes on itself.
	if !links[0].IsTrue {
		return TurbotFish
	}
	first, second := lineOf(p, links[1], links[2]), lineOf(p, links[3], links[4])
	joint := lineOf(p, links[2], links[3])
	regions := p.Board.Regions()
	switch {
	case first == noLine || second == noLine:
	case first == second && joint != noLine && joint != first:
		return Skyscraper
	case first != second && regions[links[2].Candidate.Cell()] == regions[links[3].Candidate.Cell()]:
		return TwoStringKite
	}
	return TurbotFish
}

const noLine = -1

// lineOf returns RowRun or ColumnRun if two links lie in such a line. If the
// second is true, they must be the only places for their digit in it.
func lineOf(p *Position, a, b position.Link) int {
	for _, run := range [...]int{position.RowRun, position.ColumnRun} {
		unit := p.Board.UnitsOf(a.Candidate.Cell())[run]
		isStrong := p.Places[unit][b.Candidate.Digit()].Len() == 2
		if p.SlotIn(unit, b.Candidate.Cell()) != 0 && (isStrong || !b.IsTrue) {
			return run
		}
	}
	return noLine
}

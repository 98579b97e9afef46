// Package ladder solves puzzles by trying techniques in order.
package ladder

import (
	"cmp"
	"slices"

	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/human/technique"
	"github.com/sudoku/sudoku/internal/human/words"
)

// Ladder is the order in which techniques are tried. A step comes from the first
// rung that finds one, even if a later rung has one that rates lower.
type Ladder struct {
	// Rungs rise in value. Techniques that share a finder share a rung, which has the
	// name of the easiest.
	Rungs []*technique.Technique

	// IsGeneral means that each technique is used in its general form.
	IsGeneral bool
}

// Explainer is the ladder of Sudoku Explainer, on which the ratings rest.
var Explainer = &Ladder{Rungs: rungs(
	technique.FullHouse, technique.DirectPointing, technique.DirectHiddenPair, technique.NakedSingle,
	technique.DirectHiddenTriple, technique.Pointing, technique.CommonPeer,
	technique.NakedPair, technique.XWing, technique.HiddenPair,
	technique.NakedTriple, technique.Swordfish, technique.HiddenTriple,
	technique.XYWing, technique.XYZWing, technique.UniqueRectangle,
	technique.NakedQuad, technique.Jellyfish, technique.HiddenQuad, technique.BUG,
	technique.AlignedPair, technique.XCycle, technique.AlignedTriple,
	technique.Nishio, technique.CellChains, technique.DynamicChains, technique.DynamicChainsPlus,
)}

// Player is the ladder of the techniques that players learn by name.
var Player = &Ladder{IsGeneral: true, Rungs: rungs(
	technique.FullHouse, technique.NakedSingle, technique.Pointing, technique.CommonPeer,
	technique.NakedPair, technique.XWing, technique.HiddenPair,
	technique.NakedTriple, technique.Swordfish, technique.HiddenTriple,
	technique.Leftovers, technique.XYWing, technique.RemotePair, technique.XYZWing, technique.WWing,
	technique.UniqueRectangle, technique.UniqueLoop, technique.HiddenRectangle, technique.AvoidableRectangle,
	technique.NakedQuad, technique.Jellyfish, technique.HiddenQuad, technique.BUG,
	technique.Skyscraper, technique.TwoStringKite, technique.TurbotFish, technique.EmptyRectangle,
	technique.FinnedXWing, technique.SimpleColouring, technique.MultiColouring, technique.XChain,
	technique.FinnedSwordfish, technique.FinnedJellyfish, technique.WXYZWing, technique.SueDeCoq,
	technique.XYChain, technique.Medusa, technique.AIC, technique.GroupedAIC,
	technique.ALSXZ, technique.ALSXYWing, technique.ComplexFish, technique.DeathBlossom,
	technique.ALSChain, technique.ALSAIC,
	technique.Nishio, technique.CellChains, technique.DynamicChains, technique.DynamicChainsPlus,
)}

func rungs(ids ...technique.ID) []*technique.Technique { return words.Map(ids, technique.Of) }

// On returns the ladder for a board. If that has clues, their techniques join it,
// each after the rungs that rate no higher. They bring their own singles, and their
// own forcing chains.
func (l *Ladder) On(b *board.Board) *Ladder {
	if !technique.HasClues(b) {
		return l
	}
	isReplaced := func(t *technique.Technique) bool {
		return t == technique.Of(technique.FullHouse) || t.YieldsToClues()
	}
	joined := append(slices.DeleteFunc(slices.Clone(l.Rungs), isReplaced), technique.ClueRungs()...)
	slices.SortStableFunc(joined, func(a, b *technique.Technique) int { return cmp.Compare(a.Least, b.Least) })
	return &Ladder{joined, l.IsGeneral}
}

// rung continues the ladder for ever with deeper nesting, so that no puzzle with
// one solution and no clues is left unexplained.
func (l *Ladder) rung(i int) *technique.Technique {
	if i < len(l.Rungs) {
		return l.Rungs[i]
	}
	return technique.Deeper(i - len(l.Rungs) + 2)
}

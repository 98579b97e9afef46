package generate

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/sudoku/sudoku/explain"
	"github.com/sudoku/sudoku/internal/human/technique"
)

// hardest4x4 is the highest rating of a plain 4×4 puzzle.
const hardest4x4 = 1.2

func (o *order) setRatings() error {
	if !o.rated {
		return nil
	}
	o.lowest, o.highest = o.MinRating, cmp.Or(o.MaxRating, math.Inf(1))
	if !(0 <= o.lowest && o.lowest <= o.highest) {
		return fmt.Errorf("%s is not a range of ratings", rangeText(o.lowest, o.highest))
	}
	var levelErr, needsErr error
	if o.Level != 0 {
		lowest, highest := o.Level.Range()
		levelErr = o.narrow("the level "+o.Level.String(), lowest, highest)
	}
	o.needsOnPath = slices.Contains(explain.AllTechniques(), o.Needs) && !slices.Contains(explain.Techniques(), o.Needs)
	switch {
	case o.needsOnPath && !descriptorOf(o.Needs).UsesClues:
		// The path tries XY-wings first, as the Explainer does. Nothing else ties their ratings.
		needsErr = o.narrow(o.Needs.String(), explain.XYWing.MinRating(), math.Inf(1))
	case o.Needs != 0:
		needsErr = o.narrow(o.Needs.String(), o.Needs.MinRating(), o.Needs.MaxRating())
	}
	// Large grids and variant rules leave minimal puzzles that nearly all need chains.
	minimalIsTooHard := o.board.Size() > 9 || !o.isPlain() && o.highest < chainsFrom
	o.guided = minimalIsTooHard || o.highest < explain.HiddenSingle.MinRating()
	return cmp.Or(levelErr, needsErr, o.checkTechniques())
}

func (o *order) narrow(what string, lowest, highest float64) error {
	if lowest > o.highest || highest < o.lowest || highest == 0 {
		return fmt.Errorf("%s rates %s, and the rest of the order asks for %s",
			what, rangeText(lowest, highest), rangeText(o.lowest, o.highest))
	}
	o.lowest, o.highest = max(o.lowest, lowest), min(o.highest, highest)
	return nil
}

// checkTechniques refuses ratings that no technique gives under the rules.
func (o *order) checkTechniques() error {
	if o.isPlain() && o.board.Size() == 4 && o.lowest > hardest4x4 {
		return fmt.Errorf("no 4×4 puzzle rates above %v", hardest4x4)
	}
	if o.Needs != 0 && !o.mayNeed(o.Needs) {
		return fmt.Errorf("no puzzle needs %v under these rules", o.Needs)
	}
	for _, t := range explain.AllTechniques() {
		lowest, highest := max(o.lowest, t.MinRating()), min(o.highest, t.MaxRating())
		hasTwoValues := t == explain.HiddenSingle || t == explain.InniesOuties
		if hasTwoValues && lowest > t.MinRating() {
			lowest = max(lowest, t.MaxRating())
		}
		isRated := descriptorOf(t).Find != nil // the rest are only on the player's path
		if isRated && o.mayNeed(t) && math.Ceil(10*lowest) <= 10*highest {
			return nil
		}
	}
	return fmt.Errorf("no puzzle rates %s, since no technique does", rangeText(o.lowest, o.highest))
}

func descriptorOf(t explain.Technique) *technique.Technique { return technique.Of(technique.ID(t)) }

// mayNeed asks about the puzzles' boards, which will have the clues and regions that
// are ordered. The order's own board has neither yet.
func (o *order) mayNeed(t explain.Technique) bool {
	getsClues := len(o.Variants) > 0
	hasClues := getsClues || technique.HasClues(o.board)
	switch d := descriptorOf(t); {
	case t == explain.CommonPeer:
		return !o.isPlain()
	case d.UsesClues:
		return hasClues
	case d.YieldsToClues() && hasClues, d.AssumesUnique && getsClues:
		return false
	case d.NeedsJigsaw && o.Jigsaw:
		return d.HasGeneralForm(o.board)
	default:
		return d.AppliesTo(o.board)
	}
}

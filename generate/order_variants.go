package generate

import (
	"errors"
	"slices"

	"github.com/sudoku/sudoku/explain"
)

func (o *order) has(v Variant) bool { return slices.Contains(o.Variants, v) }

// setVariants comes after the difficulty has been set.
func (o *order) setVariants() error {
	for _, v := range o.Variants {
		if !slices.Contains(Variants(), v) {
			return unknownVariant(v.String())
		}
	}
	switch {
	case len(o.Variants) == 0:
		return nil
	case o.Pattern != "":
		return errors.New("a pattern does not go with a variant, whose clues decide where givens are needed")
	case len(o.board.Clues()) > 0:
		return errors.New("a variant does not go with rules that have clues already")
	}
	o.Variants = slices.Compact(slices.Sorted(slices.Values(o.Variants)))
	if o.Level == 0 && o.MinRating == 0 && o.MaxRating == 0 && o.Needs == 0 {
		_, o.highest = explain.Hard.Range() // left to chance, many would be beyond any player
	}
	return nil
}

package generate

import (
	"cmp"
	"context"
	"errors"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/explain"
	"github.com/sudoku/sudoku/internal/effort"
)

// difficulty is what has been measured of a draft.
type difficulty struct {
	explain.Rating
	minutes float64

	// pathDistance is how far the player's path is from needing the order's technique.
	// Unless that is 0, nothing else has been measured.
	pathDistance float64
}

// measure rates a draft, and grades it if the order needs that. It stops as soon as
// the rating is known to be too high.
func (o *order) measure(ctx context.Context, d *draft) (m difficulty, err error) {
	p := d.puzzle()
	if o.needsOnPath {
		path, err := rate(ctx, p, explain.Options{Path: explain.PlayerPath, MaxRating: o.Needs.MaxRating()})
		m.pathDistance = ratingDistance(&path, o.Needs.MinRating(), o.Needs.MaxRating(), o.Needs)
		if err != nil || m.pathDistance > 0 {
			m.Exceeded = path.Exceeded
			return m, err
		}
	}
	m.Rating, err = rate(ctx, p, explain.Options{MaxRating: o.highest})
	if err == nil && o.isTimed() && !m.Exceeded {
		m.minutes = effort.EvidenceOf(d.problem(), d.solution, m.Rating).Minutes()
	}
	return m, err
}

// rate takes a puzzle with clues that no steps solve to be harder than any order.
func rate(ctx context.Context, p sudoku.Puzzle, opts explain.Options) (explain.Rating, error) {
	rating, err := explain.Rate(ctx, p, opts)
	if errors.Is(err, explain.ErrOutOfTechniques) {
		return explain.Rating{ER: 12, Exceeded: true}, nil
	}
	return rating, err
}

// distanceOf is 0 for a difficulty that meets the order, and grows with the distance.
func (o *order) distanceOf(m *difficulty) float64 {
	needs := o.Needs
	if o.needsOnPath {
		needs = 0
	}
	return cmp.Or(m.pathDistance, ratingDistance(&m.Rating, o.lowest, o.highest, needs), o.minutesDistance(m.minutes))
}

func ratingDistance(r *explain.Rating, lowest, highest float64, needs explain.Technique) float64 {
	switch {
	case r.Exceeded:
		return 1 + r.ER - min(highest, r.ER) // it may be much harder
	case r.ER < lowest:
		return lowest - r.ER
	case needs != 0 && r.Hardest != needs:
		return 0.05
	}
	return 0
}

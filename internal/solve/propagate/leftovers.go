package propagate

import (
	"slices"

	"github.com/sudoku/sudoku/internal/board"
)

// leftovers is the law of leftovers: where as many units of one sort as of another nearly
// cover each other, the cells that are left over on either side hold the same digits.
type leftovers struct{ inside, outside []cell }

func (l *leftovers) prune(s *state) bool {
	inside, outside := s.grid.unionOf(l.inside), s.grid.unionOf(l.outside)
	return inside == outside || s.keepAll(l.inside, outside) && s.keepAll(l.outside, inside)
}

// leftoversOf matches each zone with the regions that it holds most of.
func leftoversOf(b *board.Board, units [][]int) (watchers []watcher) {
	if rows, _ := b.Box(); rows != 0 {
		return nil // with boxes these are locked candidates, which cost more than they save
	}
	size := b.Size()
	known := map[string]bool{}
	isLeftOver := make([]byte, b.Cells()) // 1 or 0, so that it makes a key
	for _, z := range zonesOf(b, units) {
		isMatched, outliers := z.matchRegions(b)
		if outliers == 0 || outliers >= size-1 {
			continue
		}
		for c, region := range b.Regions() {
			isLeftOver[c] = isMatched[region]
		}
		for _, cells := range z {
			for _, c := range cells {
				isLeftOver[c] ^= 1
			}
		}
		if known[string(isLeftOver)] {
			continue
		}
		known[string(isLeftOver)] = true
		l := new(leftovers)
		for c, region := range b.Regions() {
			switch {
			case isLeftOver[c] == 0:
			case isMatched[region] == 0:
				l.inside = append(l.inside, cell(c))
			default:
				l.outside = append(l.outside, cell(c))
			}
		}
		watchers = append(watchers, watcher{l, slices.Concat(l.inside, l.outside)})
	}
	return watchers
}

// matchRegions marks with 1 as many regions as the zone has units: those that it holds most
// of. It also counts the zone's cells that are in none of them.
func (z zone) matchRegions(b *board.Board) (isMatched [board.MaxSize]byte, outliers int) {
	var held [board.MaxSize]int
	regions := b.Regions()
	for _, cells := range z {
		for _, c := range cells {
			held[regions[c]]++
		}
	}
	for range z {
		most := slices.Max(held[:b.Size()])
		region := slices.Index(held[:], most)
		isMatched[region], held[region] = 1, -1
		outliers += b.Size() - most
	}
	return isMatched, outliers
}

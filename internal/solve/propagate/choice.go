package propagate

import (
	"slices"

	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/rule"
)

// choice keeps the candidates that fit some option that is still open.
type choice struct {
	area
	options []rule.Option
}

func choiceWatcher(b *board.Board, c rule.Choice) watcher {
	cells := cellsOf(c.Cells)
	isWholeLine := len(cells) == b.Size() && b.ShareUnit(c.Cells[0], c.Cells[len(cells)-1])
	if isWholeLine { // its onlookers would give only locked candidates
		return watcher{&choice{area{cells: cells}, c.Options}, cells}
	}
	return watcher{&choice{newArea(b, cells), c.Options}, cells}
}

func (ch *choice) prune(s *state) bool {
	s.scratch = slices.Grow(s.scratch[:0], 2*len(ch.cells))
	now, kept := s.scratch[:len(ch.cells)], s.scratch[len(ch.cells):2*len(ch.cells)]
	for i, c := range ch.cells {
		now[i], kept[i] = s.grid.at(c), 0
	}
	needed := ^board.Digits(0)
options:
	for o := range ch.options {
		option := &ch.options[o]
		allowed := option.Allowed[:len(now)]
		var offered board.Digits
		for i, digits := range now {
			if digits&allowed[i] == 0 {
				continue options
			}
			offered |= digits & allowed[i]
		}
		if option.Needed&^offered != 0 {
			continue
		}
		needed &= option.Needed
		for i, digits := range allowed {
			kept[i] |= digits
		}
	}
	for i, c := range ch.cells {
		if !s.keep(c, kept[i]) {
			return false
		}
	}
	return s.need(&ch.area, needed)
}

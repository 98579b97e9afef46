package rule

import (
	"errors"
	"slices"
	"sync"

	"github.com/sudoku/sudoku/internal/board"
)

// geometries holds some boards without clues, by their size, layouts and extras.
// The puzzles of a file mostly differ only in their clues.
var geometries struct {
	sync.Mutex
	byKey map[string]*board.Board
}

const maxGeometries = 16

func sharedGeometry(size int, layouts []Spec, extras []board.Constraint) (*board.Board, error) {
	if layouts == nil && extras == nil {
		return board.Classic(size)
	}
	key := pack(size, len(layouts))
	for _, s := range layouts {
		key += s.kind + pack(len(s.values)) + s.values
	}
	for _, c := range extras {
		key += c.Kind + ","
	}
	geometries.Lock()
	b := geometries.byKey[key]
	geometries.Unlock()
	if b != nil {
		return b, nil
	}
	b, err := geometry(size, layouts, extras)
	if err != nil {
		return nil, err
	}
	geometries.Lock()
	defer geometries.Unlock()
	if geometries.byKey == nil || len(geometries.byKey) == maxGeometries {
		geometries.byKey = map[string]*board.Board{}
	}
	geometries.byKey[key] = b
	return b, nil
}

// geometry returns a board without clues.
func geometry(size int, layouts []Spec, extras []board.Constraint) (*board.Board, error) {
	layout, err := agreedLayout(size, layouts)
	if err != nil {
		return nil, err
	}
	return extend(board.New(layout), extras)
}

func agreedLayout(size int, specs []Spec) (agreed board.Layout, err error) {
	if specs == nil {
		return board.OrdinaryLayout(size)
	}
	for _, s := range specs {
		layout, err := s.layout(size)
		if err != nil {
			return nil, err
		}
		if agreed != nil && !slices.Equal(agreed, layout) {
			return nil, errors.New("two different layouts of boxes or regions were given")
		}
		agreed = layout
	}
	return agreed, nil
}

func (s Spec) layout(size int) (board.Layout, error) {
	values := s.Values()
	switch {
	case s.kind == regionsKind:
		return board.RegionLayout(size, values)
	case len(values) != 2:
		return nil, s.fault(errors.New("give the rows and the columns"))
	}
	return board.BoxLayout(size, values[0], values[1])
}

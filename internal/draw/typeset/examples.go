package typeset

import (
	"context"
	"image"
	"math"
	"slices"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/draw/diagram"
	"github.com/sudoku/sudoku/internal/draw/ink"
	"github.com/sudoku/sudoku/internal/rule"
)

// example is the picture beside a rule. Its digits come from a grid that has that rule
// alone, so it gives away no answer.
type example struct {
	key string // of its words
	diagram.Diagram
}

// findExamples returns one for the basic rule, and for each other in the order in which
// the book first needs it.
func (b *Book) findExamples(ctx context.Context) (examples []example, err error) {
	add := func(key string, draw func() (diagram.Diagram, error)) {
		if err != nil || slices.ContainsFunc(examples, func(e example) bool { return e.key == key }) {
			return
		}
		e := example{key: key}
		e.Diagram, err = draw()
		examples = append(examples, e)
	}
	for _, section := range b.Sections {
		for i := range section.Puzzles {
			p := &section.Puzzles[i]
			add("basic", func() (diagram.Diagram, error) { return showUnits(ctx, p, 0, 1, 2) })
			if p.board().IsJigsaw() {
				add("jigsaw", func() (diagram.Diagram, error) { return showUnits(ctx, p, 2) })
			}
			if !p.Candidates.IsZero() {
				add("sukaku", func() (diagram.Diagram, error) { return showCandidates(p), nil })
			}
			for _, kind := range rule.KindsIn(p.board()) {
				add(keyOf(kind), func() (diagram.Diagram, error) { return showKind(ctx, p, kind) })
			}
		}
	}
	return examples, err
}

// sample is an empty diagram, and digits that obey its rules.
type sample struct {
	diagram.Diagram
	digits []uint8
}

// newSample keeps only a puzzle's boxes or regions, and some of its constraints.
func newSample(ctx context.Context, p *Puzzle, constraints ...board.Constraint) (sample, error) {
	kept := []sudoku.Constraint{sudoku.Regions(p.Rules.Regions())}
	for _, c := range constraints {
		kept = append(kept, sudoku.Constraint(rule.SpecOf(p.board(), c)))
	}
	rules, err := sudoku.NewRules(p.Size(), kept...)
	if err != nil {
		return sample{}, err
	}
	result, err := sudoku.SolveAny(ctx, sudoku.Puzzle{Rules: rules})
	s := sample{diagram.New(board.Of(rules), nil), result.Solution.Digits()}
	s.Symbol = p.Alphabet.Symbol
	if err == nil && s.digits == nil { // a rule that passes over other clues may fail without them
		s.digits = make([]uint8, len(s.Cells))
	}
	return s, err
}

func (s *sample) reveal(cells []int) {
	for _, cell := range cells {
		s.Cells[cell].Digit = int(s.digits[cell])
	}
}

func (s *sample) shade(cells []int) {
	for _, cell := range cells {
		s.Cells[cell].Shade = ink.LightGrey
	}
}

// crop shows only some cells, and whatever the shapes reach into.
func (s *sample) crop(cells []int) {
	size := s.Board.Size()
	s.Window = image.Rectangle{}
	for _, cell := range cells {
		s.Window = s.Window.Union(image.Rect(0, 0, 1, 1).Add(image.Pt(cell%size, cell/size)))
	}
	reach := s.Extent()
	corner := func(round func(float64) float64, x, y float64) image.Point {
		return image.Pt(int(round(x)), int(round(y)))
	}
	shapes := image.Rectangle{corner(math.Floor, reach.X, reach.Y), corner(math.Ceil, reach.X+reach.W, reach.Y+reach.H)}
	s.Window = shapes.Intersect(image.Rect(0, 0, size, size))
}

// showAround shows a cell and those that share a side with it.
func (s *sample) showAround(cell int) {
	cells := append(s.Board.Beside(cell), cell)
	s.reveal(cells)
	s.crop(cells)
}

func middleCell(b *board.Board) int { return b.Size() / 2 * (b.Size() + 1) }

// showUnits fills in some units of one cell: 0 is its row, 1 its column and 2 its region.
func showUnits(ctx context.Context, p *Puzzle, which ...int) (diagram.Diagram, error) {
	s, err := newSample(ctx, p)
	if err != nil {
		return s.Diagram, err
	}
	for _, i := range which {
		unit := s.Board.Units()[s.Board.UnitsOf(middleCell(s.Board))[i]]
		s.reveal(unit.Cells)
		s.shade(unit.Cells)
	}
	return s.Diagram, nil
}

// showCandidates shows the first three cells of a puzzle.
func showCandidates(p *Puzzle) diagram.Diagram {
	d := p.diagram()
	plain := diagram.New(board.New(p.Rules.Regions()), nil)
	plain.Cells, plain.Symbol, plain.Window = d.Cells, d.Symbol, image.Rect(0, 0, 3, 1)
	return plain
}

// showKind shows one of a puzzle's constraints at work, without knowing its kind.
func showKind(ctx context.Context, p *Puzzle, kind *rule.Kind) (diagram.Diagram, error) {
	c := typicalOf(p.board(), kind)
	s, err := newSample(ctx, p, c)
	if err != nil {
		return s.Diagram, err
	}
	middle, addedUnits := middleCell(s.Board), s.Board.Units()[3*p.Size():]
	addedPeers := slices.DeleteFunc(slices.Clone(s.Board.Peers(middle)), func(peer int) bool {
		return s.Board.ShareUnit(middle, peer)
	})
	switch {
	case len(c.Cells) == 1:
		s.showAround(c.Cells[0])
	case len(c.Cells) > 1:
		s.reveal(c.Cells)
		s.crop(c.Cells)
	case len(addedUnits) > 0:
		s.reveal(addedUnits[0].Cells)
		if kind.Draw == nil {
			s.shade(addedUnits[0].Cells)
		}
	case len(addedPeers) > 0:
		s.reveal([]int{middle})
		s.shade(addedPeers)
		s.crop(append(addedPeers, middle))
	default: // it is about neighbours
		s.showAround(middle)
	}
	return s.Diagram, nil
}

// typicalOf returns the constraint of a kind that is nearest to having four cells.
func typicalOf(b *board.Board, kind *rule.Kind) board.Constraint {
	const typical = 4
	isOther := func(c board.Constraint) bool { return c.Kind != kind.Name }
	ofKind := slices.DeleteFunc(slices.Clone(b.Constraints()), isOther)
	oddness := func(c board.Constraint) int { return max(len(c.Cells)-typical, typical-len(c.Cells)) }
	return slices.MinFunc(ofKind, func(x, y board.Constraint) int { return oddness(x) - oddness(y) })
}

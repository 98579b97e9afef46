package technique

import (
	"slices"

	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/human/position"
	"github.com/sudoku/sudoku/internal/rule"
	"github.com/sudoku/sudoku/internal/solve/propagate"
)

// condition is what one clue asks of some cells, or a sum that follows from several.
// It knows each kind only by the forms of rule.Model, so a new kind needs no edit here.
type condition struct {
	cells []int
	clues []int // indexes of the board's constraints

	// It is a pair, or a sum of peers with few combinations, or else has a pruner.
	pair         *rule.Partners
	combinations []board.Digits
	pruner       *propagate.Clue

	total int       // if it is a plain sum
	memos [2]ruling // by sight
}

// sight is how much of a position a condition is shown.
type sight int

const (
	placedDigits sight = iota // an empty cell may hold anything
	allCandidates
)

// ruling is what a condition makes of some digits for each of its cells.
type ruling struct {
	offered, kept []board.Digits // none are kept if it cannot be met
	combinations  []board.Digits // those that are left

	held        board.Digits // the digits that it cannot do without, once they are known
	isHeldKnown bool
}

// clueSet holds the conditions of a board's clues.
type clueSet struct {
	conditions  []*condition
	blank, grid []board.Digits // for the pruners
	trial       ruling
}

func cluesOf(p *Position) *clueSet { return position.Fixed(p, (*clueSet).fill) }

func (s *clueSet) fill(p *Position) {
	s.blank = p.Board.Problem(nil, nil).Candidates
	s.grid = slices.Clone(s.blank)
	for i, c := range p.Board.Constraints() {
		if rule.KindOf(c).Meaning == nil {
			continue
		}
		m := rule.ModelOf(p.Board, []board.Constraint{c})
		if len(c.Cells) > 0 {
			s.conditions = append(s.conditions, newCondition(m, c.Cells, i))
			continue
		}
		for _, pair := range m.Pairs { // a rule for the whole grid is taken a pair at a time
			cells := []int{pair.First, pair.Second}
			s.conditions = append(s.conditions, &condition{cells: cells, clues: []int{i}, pair: pair.Partners})
		}
	}
}

func newCondition(m *rule.Model, named []int, clues ...int) *condition {
	c := &condition{cells: slices.Clone(named), clues: clues}
	// A clue may speak of cells that it does not name, as a maximum does of its neighbours.
	for _, pair := range m.Pairs {
		c.cells = append(c.cells, pair.First, pair.Second)
	}
	for _, choice := range m.Choices {
		c.cells = append(c.cells, choice.Cells...)
	}
	for _, machine := range m.Machines {
		c.cells = append(c.cells, machine.Cells...)
	}
	slices.Sort(c.cells)
	c.cells = slices.Compact(c.cells)
	if len(m.Sums) == 1 && len(m.Pairs)+len(m.Choices)+len(m.Machines) == 0 {
		sum := m.Sums[0]
		isScaled := func(t rule.Term) bool { return t.Factor != 1 }
		if len(sum.Terms) == len(c.cells) && !slices.ContainsFunc(sum.Terms, isScaled) {
			c.total = sum.Total
			c.combinations, _ = sum.Combinations(m.Board)
		}
	}
	if c.combinations == nil {
		c.pruner = propagate.NewModel(m)
	}
	return c
}

// options returns a cell's candidates, or its digit if it is filled.
func options(p *Position, cell int) board.Digits {
	return p.Candidates[cell] | board.Only(int(p.Digits[cell]))
}

// rule returns what a condition allows. It is worked out again only if its cells have changed.
func (s *clueSet) rule(p *Position, c *condition, seen sight) *ruling {
	r := &c.memos[seen]
	isStale := r.offered == nil
	if isStale {
		r.offered, r.kept = make([]board.Digits, len(c.cells)), make([]board.Digits, len(c.cells))
	}
	for i, cell := range c.cells {
		digits := options(p, cell)
		if seen == placedDigits && p.Digits[cell] == 0 {
			digits = board.UpTo(p.Size)
		}
		isStale, r.offered[i] = isStale || r.offered[i] != digits, digits
	}
	if isStale {
		s.prune(p, c, r, 0)
		r.isHeldKnown = false
	}
	return r
}

// prune fills in a ruling from its offer. Only a sum of peers can be told digits that it must hold.
func (s *clueSet) prune(p *Position, c *condition, r *ruling, needed board.Digits) {
	clear(r.kept)
	r.combinations = r.combinations[:0]
	switch {
	case c.pair != nil:
		for digit := range r.offered[0].All() {
			if partners := c.pair[digit] & r.offered[1]; partners != 0 {
				r.kept[0], r.kept[1] = r.kept[0]|board.Only(digit), r.kept[1]|partners
			}
		}
	case c.pruner != nil:
		copy(s.grid, s.blank)
		for i, cell := range c.cells {
			s.grid[cell] = r.offered[i]
		}
		if c.pruner.Prune(s.grid) {
			for i, cell := range c.cells {
				r.kept[i] = s.grid[cell]
			}
		}
	default:
		for _, digits := range c.combinations {
			if needed&^digits == 0 && fitCombination(r, digits) {
				r.combinations = append(r.combinations, digits)
			}
		}
	}
}

// fitCombination shares some digits out among the cells by singles, adds what each
// cell can take to the kept digits, and reports whether nothing went wrong.
func fitCombination(r *ruling, digits board.Digits) bool {
	var room [board.MaxSize]board.Digits
	cells := room[:len(r.offered)]
	for i, offered := range r.offered {
		cells[i] = offered & digits
		if cells[i] == 0 {
			return false
		}
	}
	for isSettled := false; !isSettled; {
		var once, twice, taken board.Digits
		for _, own := range cells {
			if own == 0 || own.IsSingle() && taken&own != 0 {
				return false
			}
			if own.IsSingle() {
				taken |= own
			}
			once, twice = once|own, twice|once&own
		}
		if once != digits {
			return false
		}
		isSettled = true
		for i, own := range cells {
			switch hidden := own &^ twice; {
			case own.IsSingle():
			case hidden.Len() > 1:
				return false
			case hidden != 0:
				cells[i], isSettled = hidden, false
			case own&taken != 0:
				cells[i], isSettled = own&^taken, false
			}
		}
	}
	for i, own := range cells {
		r.kept[i] |= own
	}
	return true
}

// deduce returns the removals that a ruling makes, or nil if there are none.
func (c *condition) deduce(p *Position, id ID, r *ruling) *Deduction {
	var lost board.Digits
	for i, cell := range c.cells {
		lost |= p.Candidates[cell] &^ r.kept[i]
	}
	if lost == 0 {
		return nil
	}
	d := c.addTo(begin(p, id, 0), r)
	for i, cell := range c.cells {
		d.RemoveFromCell(p, cell, ^r.kept[i])
	}
	return d
}

// addTo makes the condition a deduction's reason, and what a ruling keeps its pattern.
func (c *condition) addTo(d *Deduction, r *ruling) *Deduction {
	d.Cells, d.Clues, d.Sum = append(d.Cells, c.cells...), append(d.Clues, c.clues...), c.total
	d.Combinations = append(d.Combinations, r.combinations...)
	for i, cell := range c.cells {
		d.Pattern = position.AppendDigits(d.Pattern, cell, r.kept[i])
	}
	return d
}

// openCells counts those that have more than one candidate.
func (c *condition) openCells(p *Position) (n int) {
	for _, cell := range c.cells {
		if p.Candidates[cell].Len() > 1 {
			n++
		}
	}
	return n
}

package propagate

import (
	"slices"

	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/rule"
	"github.com/sudoku/sudoku/internal/solve/vector"
)

// program is a plan as the vector lanes run it.
type program struct {
	*vector.Program // nil if the plan does not fit the lanes

	cellsByID [][]cell
}

func newProgram(p *plan) program {
	b := p.board
	if !vector.IsAvailable() || b.Size() > vector.MaxSize {
		return program{}
	}
	written := program{Program: vector.NewProgram(b.Size())}
	for _, w := range slices.Concat(p.slots[:]...) {
		if !w.writeTo(written.Program, len(written.cellsByID)) {
			return program{}
		}
		written.cellsByID = append(written.cellsByID, w.cells)
	}
	for c := 0; b.HasLonePeers() && c < b.Cells(); c++ {
		lone := slices.DeleteFunc(slices.Clone(p.peers[c]), func(peer cell) bool { return b.ShareUnit(c, int(peer)) })
		if len(lone) > 0 {
			written.AddArcs(cell(c), lone, partnersOfPeer)
		}
	}
	return written
}

func partnersOfPeer(digits board.Digits) board.Digits {
	return ifAny(digits)&^digits | ifSeveral(digits)
}

func (u *unit) writeTo(p *vector.Program, id int) bool {
	p.AddUnit(id, u.cells)
	return true
}

func (l *leftovers) writeTo(p *vector.Program, _ int) bool {
	p.AddLeftovers(l.inside, l.outside)
	return true
}

func (c *cornered) writeTo(p *vector.Program, _ int) bool {
	p.AddCornered(c.cell, c.others, c.forbids.of)
	return true
}

func (ch *choice) writeTo(p *vector.Program, id int) bool {
	p.AddChoice(id, ch.cells, ch.options, ch.onlookers)
	return true
}

func (d paths) writeTo(p *vector.Program, id int) bool { return p.AddPaths(id, d.Diagram) }

func (ps *pairs) writeTo(p *vector.Program, _ int) bool {
	var written []*supports
	for _, first := range ps.arcs {
		if slices.Contains(written, first.supports) {
			continue
		}
		var to []cell
		for _, a := range ps.arcs {
			if a.supports == first.supports {
				to = append(to, a.to)
			}
		}
		p.AddArcs(ps.from, to, first.supports.of)
		written = append(written, first.supports)
	}
	return true
}

// writeTo gives a cage its combinations, and any other sum its bounds.
func (e *sum) writeTo(p *vector.Program, id int) bool {
	if len(e.groups) == 1 && e.groups[0].factor == 1 {
		cage := e.groups[0]
		var options []rule.Option
		for set := range rule.Combinations(board.UpTo(vector.MaxSize), len(cage.cells), e.total) {
			options = append(options, rule.OptionOfSet(set))
		}
		p.AddChoice(id, cage.cells, options, cage.onlookers)
		return true
	}
	var groups []vector.Group
	for _, g := range e.groups {
		groups = append(groups, vector.Group{Cells: g.cells, Factor: g.factor})
	}
	return p.AddSum(id, groups, e.total)
}

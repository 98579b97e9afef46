package explain

import (
	"slices"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/human/ladder"
	"github.com/sudoku/sudoku/internal/human/position"
	"github.com/sudoku/sudoku/internal/human/technique"
	"github.com/sudoku/sudoku/internal/human/words"
	"github.com/sudoku/sudoku/internal/rule"
)

var forms = [...]Form{
	position.OneDigit: Reversal, position.BivalueCells: Reversal, position.AnyLinks: Reversal,
	position.ByCandidate: EitherWay, position.ByCell: EveryDigit, position.ByUnit: EveryPlace,
	position.ByContradiction: Contradiction,
}

// describer puts what is found in a position into public types.
type describer struct {
	*position.Position
	symbols   []string
	saysAfter bool // whether singles name the removals that they rest on
}

func newDescriber(s *ladder.Solver, symbols []string, saysAfter bool) describer {
	if saysAfter {
		s.RecallGivens()
	}
	return describer{s.Position, symbols, saysAfter}
}

// step describes a deduction that was found in detail, and has not been applied.
func (p describer) step(d *position.Deduction) Step {
	pattern := d.Pattern
	if len(pattern) == 0 && len(d.Clues) == 0 {
		pattern = nil
		for _, cell := range d.Cells {
			pattern = p.AppendCandidates(pattern, cell, d.Digits)
		}
	}
	step := Step{
		Technique:  Technique(d.Technique),
		Type:       d.Type,
		Rating:     d.Rating(),
		Places:     p.candidate(d.Place),
		Removes:    p.candidates(d.Removes),
		Pattern:    p.candidates(pattern),
		Extras:     p.candidates(d.Extras),
		Support:    p.candidates(d.Support),
		Sets:       words.Map(d.Sets, p.candidates),
		Clues:      words.Map(d.Clues, p.clue),
		Sum:        d.Sum,
		Units:      words.Map(d.Bases, p.unit),
		Covers:     words.Map(d.Covers, p.unit),
		Grid:       sudoku.MustGrid(p.Digits),
		Candidates: sudoku.Candidates(board.Pack(p.Candidates)),
		Symbols:    p.symbols,
	}
	for _, digits := range d.Combinations {
		step.Combinations = append(step.Combinations, slices.Collect(digits.All()))
	}
	for _, l := range d.Proof.Links {
		if l.Assumed {
			step.Form, step.Chains = forms[d.Proof.Shape], append(step.Chains, nil)
		}
		last := &step.Chains[len(step.Chains)-1]
		*last = append(*last, p.node(l))
	}
	switch {
	case len(d.Chain) > 0 && d.Proof.IsCycle:
		step.Form, step.Chains = Closed, [][]Node{p.alternating(d.Chain)}
	case len(d.Chain) > 0:
		step.Form, step.Chains = Open, [][]Node{p.alternating(d.Chain)}
	case d.Proof.IsCycle:
		step.Form = Loop
	case p.saysAfter && (step.Technique == HiddenSingle || step.Technique == NakedSingle):
		step.After = p.candidates(technique.Premises(p.Position, d))
	}
	return step
}

func (p describer) alternating(links []position.StrongLink) (nodes []Node) {
	add := func(n position.Node, isTrue bool) *Node {
		node := Node{Candidate: Candidate{p.cell(n.Cells.First()), n.Digit}, True: isTrue}
		if n.Cells.Len() > 1 {
			node.Cells = words.Map(slices.Collect(n.Cells.All()), p.cell)
		}
		if len(nodes) > 0 {
			node.From = []int{len(nodes) - 1}
		}
		nodes = append(nodes, node)
		return &nodes[len(nodes)-1]
	}
	for _, link := range links {
		add(link.From, false)
		node := add(link.To, true)
		if link.Unit != position.InCell {
			node.Unit = p.unit(link.Unit)
		} else if link.Set.Len() > 1 {
			node.Set = p.candidates(p.CandidatesIn(link.Set))
		}
	}
	return nodes
}

func (p describer) node(l position.Link) Node {
	node := Node{Candidate: p.candidate(l.Candidate), True: l.IsTrue, From: l.From}
	if l.Unit != position.InCell {
		node.Unit = p.unit(l.Unit)
	}
	if l.Lemma != nil {
		node.Lemma = new(describer{Position: l.Lemma, symbols: p.symbols}.step(&l.Lemma.Found))
	}
	return node
}

func (p describer) cell(cell int) sudoku.Cell {
	return sudoku.Cell{Row: cell / p.Size, Col: cell % p.Size}
}

func (p describer) candidate(c position.Candidate) Candidate {
	return Candidate{Cell: p.cell(c.Cell()), Digit: c.Digit()}
}

func (p describer) unit(unit int) Unit {
	u := p.Board.Units()[unit]
	return Unit{Kind: string(u.Kind), Number: u.Number}
}

func (p describer) candidates(cs []position.Candidate) []Candidate { return words.Map(cs, p.candidate) }

func (p describer) clue(index int) sudoku.Constraint {
	return sudoku.Constraint(rule.SpecOf(p.Board, p.Board.Constraints()[index]))
}

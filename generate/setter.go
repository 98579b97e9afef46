package generate

import (
	"context"
	"errors"
	"math"
	"slices"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/explain"
	"github.com/sudoku/sudoku/generate/internal/clues"
	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/human/ladder"
	"github.com/sudoku/sudoku/internal/human/position"
	"github.com/sudoku/sudoku/internal/rule"
	"github.com/sudoku/sudoku/internal/solve/engine"
)

// errPoorStart ends the work on a grid whose clues will not make a good puzzle.
var errPoorStart = errors.New("a poor start")

// setter makes a variant puzzle as a person would: lay clues on a solution, solve until
// stuck and add help there, then take away whatever turns out not to be needed.
type setter struct {
	*worker
	draft *draft
	sheet clues.Sheet

	cages  clues.Cages // if it is a killer
	groups []group

	rating float64 // of the draft, once steps finish it
}

// group is clues of a variant that stay or go together.
type group struct {
	variant Variant
	clues   clues.Group
}

// setVariant tries to make a puzzle from one grid.
func (w *worker) setVariant(ctx context.Context) error {
	s := setter{worker: w, draft: w.batch[0]}
	for _, stage := range []func(context.Context) error{s.lay, s.help, s.trim, s.checkCluesMatter} {
		err := stage(ctx)
		if errors.Is(err, errPoorStart) {
			w.outcome.tried++
			return nil
		}
		if err != nil {
			return err
		}
	}
	_, err := w.judge(ctx, s.draft)
	return err
}

// lay makes a draft with clues, and with only such givens as the order asks for.
func (s *setter) lay(ctx context.Context) error {
	d := s.draft
	if err := s.fill(ctx, d); err != nil {
		return err
	}
	clear(d.givens)
	d.clues, d.floor = 0, s.floors[s.random.IntN(len(s.floors))]
	for d.clues < d.floor {
		d.give(s.pick(d, false))
	}
	s.sheet = clues.Sheet{
		Board: d.board, Solution: d.solution, Random: s.random,
		Image: func(cell int) int { return s.Symmetry.move(cell, d.board.Size()) },
		Kinds: len(s.Variants), IsComplete: s.wantsCompleteClues(),
	}
	if s.has(Killer) {
		s.cages = s.sheet.Cages()
	}
	for _, r := range recipes {
		if r.lay == nil || !s.has(r.variant) {
			continue
		}
		laid := r.lay(&s.sheet)
		if len(laid) == 0 {
			return errPoorStart
		}
		for _, g := range laid {
			s.groups = append(s.groups, group{r.variant, g})
		}
	}
	return s.compile()
}

// wantsCompleteClues reports whether the puzzles are of a kind that is usually printed
// with every clue. That leaves them too easy for the higher levels.
func (o *order) wantsCompleteClues() bool {
	expertFrom, _ := explain.Expert.Range()
	isUsual := o.has(Kropki) || o.has(XV) || o.has(Greater) || o.has(Sandwich)
	return isUsual && len(o.Variants) == 1 && o.lowest < expertFrom
}

// compile gives the draft its present clues.
func (s *setter) compile() (err error) {
	s.draft.board, err = s.boardWithout("")
	return err
}

func (s *setter) boardWithout(v Variant) (*board.Board, error) {
	specs := rule.SpecsOf(s.sheet.Board)
	if s.has(Killer) && v != Killer {
		specs = append(specs, s.cages.Group()...)
	}
	for _, g := range s.groups {
		if g.variant != v {
			specs = append(specs, g.clues...)
		}
	}
	return rule.Compile(s.board.Size(), specs)
}

// reach solves the draft as far as steps of the order can, short of chains. It returns
// the hardest step's rating, and the candidates that are left, or nil if the grid is full.
func (s *setter) reach(ctx context.Context) (rating float64, open []board.Digits, err error) {
	solver, err := ladder.NewSolver(ctx, s.draft.puzzle())
	if err != nil {
		return 0, nil, err
	}
	defer solver.Release()
	solver.Solution = sudoku.MustGrid(s.draft.solution) // so it seeks no proof: the draft may have others
	walk := ladder.Walk{Ladder: ladder.Explainer, Limit: min(s.highest, math.Nextafter(chainsFrom, 0))}
	err = solver.Walk(walk, func(d *position.Deduction) bool {
		if d.Rating() > walk.Limit {
			open = slices.Clone(solver.Candidates)
			return false
		}
		rating = max(rating, d.Rating())
		return true
	})
	return rating, open, err
}

// help adds givens, or cuts up a killer's cages, until steps finish the draft.
func (s *setter) help(ctx context.Context) error {
	_, mediumTo := explain.Medium.Range()
	byCagesAlone := s.has(Killer) && s.highest >= mediumTo && s.draft.floor == 0
	for range s.board.Cells() {
		rating, open, err := s.reach(ctx)
		switch {
		case err != nil:
			return err
		case open == nil && s.has(Killer) && s.cages.Singles() > s.board.Size()/2:
			return errPoorStart
		case open == nil:
			s.rating = rating
			return s.shorten(ctx)
		case byCagesAlone:
			s.cages = s.cages.Split(open)
			if err := s.compile(); err != nil {
				return err
			}
		default:
			s.draft.give(s.mostOpen(open))
		}
	}
	return errPoorStart
}

// mostOpen returns an orbit with a cell that has the most candidates.
func (s *setter) mostOpen(open []board.Digits) *orbit {
	cell := slices.MaxFunc(s.random.Perm(len(open)), func(a, b int) int { return open[a].Len() - open[b].Len() })
	holdsCell := func(o orbit) bool { return slices.Contains(o.cells(), uint16(cell)) }
	return &s.orbits[slices.IndexFunc(s.orbits, holdsCell)]
}

// shorten adds givens until the draft takes no longer than the order allows.
func (s *setter) shorten(ctx context.Context) error {
	for s.MaxMinutes != 0 {
		measured, err := s.measure(ctx, s.draft)
		if err != nil || measured.minutes <= s.MaxMinutes {
			return err
		}
		if s.has(Killer) && s.Level >= explain.Medium {
			return errPoorStart
		}
		s.draft.give(s.pick(s.draft, false))
	}
	return nil
}

// mostCheckedKinds is the most variants in a mix that each must be needed. In a larger
// mix, that would hardly ever happen.
const mostCheckedKinds = 3

// checkCluesMatter makes sure that the solution is not unique without the clues.
func (s *setter) checkCluesMatter(ctx context.Context) error {
	boards := []*board.Board{s.sheet.Board}
	if 1 < len(s.Variants) && len(s.Variants) <= mostCheckedKinds {
		for _, v := range s.Variants {
			b, err := s.boardWithout(v)
			if err != nil {
				return err
			}
			boards = append(boards, b)
		}
	}
	for _, b := range boards {
		count, err := engine.Search(ctx, b.Problem(s.draft.givens, nil), 2, nil)
		if err != nil {
			return err
		}
		if count == 1 {
			return errPoorStart
		}
	}
	return nil
}

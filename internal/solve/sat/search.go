package sat

import (
	"context"

	"github.com/sudoku/sudoku/internal/base/halt"
)

const (
	// blockedModels is how many models are ruled out by a clause each, which leaves
	// the search free to restart. Later ones are passed by backtracking in order,
	// which costs no memory.
	blockedModels = 8

	// checkEvery is how much work passes between looks at the context.
	checkEvery = 1 << 14

	// These are in conflicts.
	restartUnit = 512
	reduceFirst = 1000
	reduceStep  = 50
)

// schedule says when to restart and when to forget clauses.
type schedule struct {
	conflicts           int
	restartAt, reduceAt int
	run, runLength      int // Knuth's reluctant doubling: 1, 1, 2, 1, 1, 2, 4, …
	reduceGap           int
	checkAt             uint64
}

func newSchedule() schedule {
	return schedule{restartAt: restartUnit, reduceAt: reduceFirst, run: 1, runLength: 1, reduceGap: reduceFirst}
}

func (p *schedule) restartIsDue() bool {
	if p.conflicts < p.restartAt {
		return false
	}
	if p.run&-p.run == p.runLength {
		p.run, p.runLength = p.run+1, 1
	} else {
		p.runLength *= 2
	}
	p.restartAt = p.conflicts + p.runLength*restartUnit
	return true
}

func (p *schedule) reduceIsDue() bool {
	if p.conflicts < p.reduceAt {
		return false
	}
	p.reduceGap += reduceStep
	p.reduceAt = p.conflicts + p.reduceGap
	return true
}

// Next finds a model that it has not found before, and reports whether it did. It pauses,
// finding nothing, after setting about so many literals, and another call goes on from
// there. The only errors are those of the context.
func (s *Solver) Next(ctx context.Context, literals int) (found bool, err error) {
	if s.isAtModel {
		s.isAtModel = false
		s.leaveModel()
	}
	for until := s.work + uint64(literals); !s.exhausted && s.work < until; {
		if s.work >= s.schedule.checkAt {
			if err := halt.Check(ctx); err != nil {
				return false, err
			}
			s.schedule.checkAt = s.work + checkEvery
		}
		switch c, conflicting := s.propagate(); {
		case conflicting && len(s.levels) == s.floor:
			s.flip()
		case conflicting:
			s.schedule.conflicts++
			s.learn(c)
		case len(s.trail) == len(s.vars):
			s.models, s.isAtModel = s.models+1, true
			return true, nil
		case s.schedule.restartIsDue():
			s.backtrack(s.floor)
		case s.schedule.reduceIsDue():
			s.reduce()
		default:
			s.decide(s.pick(), false)
		}
	}
	return false, nil
}

// IsExhausted reports whether there are no more models.
func (s *Solver) IsExhausted() bool { return s.exhausted }

func (s *Solver) leaveModel() {
	if s.models > blockedModels {
		s.flip()
		return
	}
	var others []Literal
	for _, l := range s.levels {
		others = append(others, s.trail[l.start].Not())
	}
	s.backtrack(0)
	s.AtLeastOne(others...)
}

// flip leaves a part of the search that is finished, by reversing the last
// decision that has not been reversed. Nothing may backjump past it from now on.
func (s *Solver) flip() {
	last := len(s.levels) - 1
	for last >= 0 && s.levels[last].flipped {
		last--
	}
	if last < 0 {
		s.exhausted = true
		return
	}
	decision := s.trail[s.levels[last].start]
	s.backtrack(last)
	s.decide(decision.Not(), true)
	s.floor = len(s.levels)
}

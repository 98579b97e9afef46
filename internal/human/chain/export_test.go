package chain

import (
	"slices"

	"github.com/sudoku/sudoku/internal/human/position"
	"github.com/sudoku/sudoku/internal/human/words"
)

// Follow returns what follows from one statement: the statements, whether they
// clash, and for each lemma the position that it was found in and its premises.
func Follow(p *Position, mode Mode, c Candidate) (
	reached map[Candidate]bool, clash bool, lemmas map[*Position][]Candidate,
) {
	s := position.Scratch[forcingSearch](p)
	s.reset(p, mode)
	s.showing = true
	t := s.follow(s.falseOf[c])
	reached, lemmas = map[Candidate]bool{}, map[*Position][]Candidate{}
	for _, l := range slices.Concat(t.reached[:]...) {
		reached[s.vertex(l).candidate] = l.isTrue()
	}
	for _, l := range t.lemmas {
		lemmas[l.shown] = words.Map(l.premises, func(l literal) Candidate { return s.vertex(l).candidate })
	}
	return reached, t.clash != 0, lemmas
}

package technique

const ComplexFish ID = 45

const (
	franken = 1 // boxes join the rows on one side, or the columns on the other
	mutant  = 2 // any other mixture
)

func init() {
	define(ComplexFish, Technique{Name: "complex-fish", Least: 7.4,
		Types:   []string{franken: "franken fish", mutant: "mutant fish"},
		General: complexFish, Word: wordFinnedFish, RestsOn: onBases})
}

// complexFish finds fish of up to four units, with or without fins, that are not
// just rows against columns.
func complexFish(p *Position, yield func(*Deduction) bool) {
	const largest = 4
	s := fishSearchOf(p)
	for _, victim := range s.suspects {
		for n := 2; n <= largest && !p.Halted(); n++ {
			if !s.findComplex(victim, n) {
				continue
			}
			d := s.deduce(ComplexFish)
			d.Type = s.mixture()
			if !yield(d) {
				return
			}
			break
		}
	}
}

// findComplex prefers a franken fish, which is easier to see.
func (s *fishSearch) findComplex(victim Candidate, n int) bool {
	isComplex := func() bool { return s.mixture() != 0 }
	return s.find(victim, n, rows|boxes, columns|boxes, isComplex) ||
		s.find(victim, n, columns|boxes, rows|boxes, isComplex) ||
		s.find(victim, n, ^runSet(0), ^runSet(0), isComplex)
}

// mixture returns franken or mutant, or 0 for a fish of rows against columns.
func (s *fishSearch) mixture() int {
	const lines = rows | columns
	var bases, covers runSet
	for i := range s.bases {
		bases, covers = bases|s.runOf(s.bases[i]), covers|s.runOf(s.covers[i])
	}
	mixesLines := bases&covers&lines != 0 || bases&lines == lines || covers&lines == lines
	hasOtherUnits := (bases|covers)&^(lines|boxes) != 0
	switch {
	case mixesLines || hasOtherUnits:
		return mutant
	case (bases|covers)&boxes != 0:
		return franken
	}
	return 0
}

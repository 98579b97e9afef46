package chain_test

import (
	"slices"
	"testing"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/human/chain"
	"github.com/sudoku/sudoku/internal/human/ladder"
	"github.com/sudoku/sudoku/internal/human/position"
	"github.com/sudoku/sudoku/internal/human/technique"
	"github.com/sudoku/sudoku/internal/human/words"
	"github.com/sudoku/sudoku/internal/testkit/corpus"
)

// A whole step at the deepest levels takes long, so this follows one assumption
// that is true, and from which only truths may follow.
func TestDeepNestingIsSound(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	s, wrong := beforeNestedChains(t)
	solution, candidates := s.Solution.Digits(), 0
	for _, digits := range s.Candidates {
		candidates += digits.Len()
	}
	for level := 3; level <= 6; level++ {
		reached, clash, lemmas := chain.Follow(s.Position, technique.Nested(level), wrong)
		for c, isTrue := range reached {
			if clash || isTrue != (int(solution[c.Cell()]) == c.Digit()) {
				t.Fatalf("level %d reaches a falsehood", level)
			}
		}
		if level >= 5 && len(reached) != candidates {
			t.Errorf("level %d settles only %d candidates of %d", level, len(reached), candidates)
		}
		for shown, premises := range lemmas {
			if !premisesSuffice(s.Position, &shown.Found, premises) {
				t.Errorf("level %d: a lemma needs more than its premises", level)
			}
		}
	}
}

// beforeNestedChains returns a position that needs them, and its first false candidate.
func beforeNestedChains(t *testing.T) (*ladder.Solver, position.Candidate) {
	marks, _ := sudoku.ParseCandidates(corpus.ReadRows(t, "../../../explain/testdata/nested.txt")[0][0])
	s, err := ladder.NewSolver(t.Context(), sudoku.Puzzle{Candidates: marks})
	if err != nil {
		t.Fatal(err)
	}
	for {
		d, err := s.Next(ladder.Explainer, 9.4)
		if err != nil {
			t.Fatal(err)
		}
		if d.Technique == 0 {
			break
		}
		s.Apply(d)
	}
	cell := slices.IndexFunc(s.Candidates, func(digits board.Digits) bool { return digits != 0 })
	wrong := s.Candidates[cell] &^ board.Only(int(s.Solution.Digits()[cell]))
	return s, position.CandidateAt(cell, wrong.Lowest())
}

// premisesSuffice reports whether each true link of a chain is the last option
// once the premises and the links that it follows from are gone.
func premisesSuffice(p *position.Position, d *position.Deduction, premises []position.Candidate) bool {
	var branch []position.Link
	for i, l := range d.Proof.Links {
		if l.Assumed {
			branch = d.Proof.Links[i:]
		}
		if l.Assumed || !l.IsTrue {
			continue
		}
		gone := append(words.Map(l.From, func(i int) position.Candidate { return branch[i].Candidate }), premises...)
		options := p.AppendCandidates(nil, l.Candidate.Cell(), board.UpTo(p.Size))
		if l.Unit != position.InCell {
			options = nil
			for _, cell := range p.Board.Units()[l.Unit].Cells {
				options = p.AppendCandidates(options, cell, board.Only(l.Candidate.Digit()))
			}
		}
		isLeft := func(c position.Candidate) bool { return c != l.Candidate && !slices.Contains(gone, c) }
		if slices.ContainsFunc(options, isLeft) {
			return false
		}
	}
	return true
}

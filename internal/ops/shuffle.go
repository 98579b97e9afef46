package ops

import (
	"context"

	"github.com/sudoku/sudoku/canon"
	"github.com/sudoku/sudoku/internal/base/seeded"
)

// Shuffle asks for a random isomorph of a puzzle.
type Shuffle struct {
	Seed Seed `json:"seed"`
}

// ShuffleAnswer has the record's solution, entries and marks as the isomorph has them. The
// Verdict's solution is the record's own, since readers take it to go with the puzzle.
type ShuffleAnswer struct {
	Verdict
	Isomorph      Line   `json:"isomorph"`
	MovedSolution string `json:"isomorph_solution,omitzero"`
	MovedEntries  string `json:"isomorph_entries,omitzero"`
	MovedMarks    string `json:"isomorph_marks,omitzero"`
}

func (*Shuffle) Validate() error { return nil }

func (q *Shuffle) Ask(_ context.Context, rec *Record) (ShuffleAnswer, error) {
	seed := q.Seed.For(rec)
	if rec.Copy > 0 {
		seed = seeded.Split(seed, uint64(rec.Copy))
	}
	moves, err := canon.RandomMoves(rec.Puzzle, seed)
	if err != nil {
		return ShuffleAnswer{}, err
	}
	p := rec.Puzzle
	p.Givens, p.Candidates = moves.Grid(p.Givens), moves.Candidates(p.Candidates)
	return ShuffleAnswer{
		Verdict:       Verdict{Status: StatusOK, Solution: rec.Solution},
		Isomorph:      lineOf(p, rec.Alphabet),
		MovedSolution: rec.Alphabet.Text(moves.Grid(rec.Solution)),
		MovedEntries:  rec.Alphabet.Text(moves.Grid(rec.Entries)),
		MovedMarks:    moves.Candidates(rec.Marks).String(),
	}, nil
}

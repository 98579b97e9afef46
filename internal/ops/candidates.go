package ops

import (
	"context"
	"slices"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/explain"
	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/teach/textbook"
)

// Candidates asks for the pencil marks that are left after singles and the clues.
type Candidates struct {
	True bool `json:"true" doc:"Give just the digits that occur in some solution."`
}

type CandidatesAnswer struct {
	Verdict
	Open        int     `json:"open" doc:"The number of cells that are not settled."`
	SearchSpace string  `json:"search_space" doc:"The product of every cell's number of candidates."`
	Candidates  [][]int `json:"candidates" doc:"The digits of each cell, in reading order."`

	Position *textbook.Position
}

func (*Candidates) Validate() error { return nil }

func (q *Candidates) Ask(ctx context.Context, rec *Record) (CandidatesAnswer, error) {
	find, status := afterSingles, "open"
	if q.True {
		find, status = inSomeSolution, sudoku.Multiple.String()
	}
	p, err := find(ctx, rec.Puzzle)
	if err != nil {
		return CandidatesAnswer{}, err
	}
	a := CandidatesAnswer{
		Verdict: Verdict{Status: status}, Position: p,
		Open: len(p.OpenCells()), SearchSpace: searchSpace(p), Candidates: CandidateLists(p),
	}
	if a.Open == 0 {
		a.Verdict = unique(sudoku.MustGrid(p.Digits))
	}
	return a, nil
}

func afterSingles(_ context.Context, puzzle sudoku.Puzzle) (*textbook.Position, error) {
	problem, err := board.ProblemOf(puzzle)
	if err != nil {
		return nil, err
	}
	p, ok := textbook.Start(problem)
	if !ok || !p.PlaceSingles() {
		return nil, explain.ErrNoSolution
	}
	return p, nil
}

func inSomeSolution(ctx context.Context, puzzle sudoku.Puzzle) (*textbook.Position, error) {
	found, err := sudoku.TrueCandidates(ctx, puzzle)
	if err != nil {
		return nil, err
	}
	problem, _ := board.ProblemOf(puzzle) // it has just been searched
	problem.Candidates = board.SetsOf(found)
	if slices.Contains(problem.Candidates, 0) {
		return nil, explain.ErrNoSolution
	}
	p, _ := textbook.Start(problem) // true candidates do not clash
	return p, nil
}

// searchSpace multiplies in decimal by itself, since package big would add 40 kB to the static site.
func searchSpace(p *textbook.Position) string {
	product := []byte{'1'} // the least digit first
	for _, candidates := range p.Candidates {
		carry := 0
		for i, digit := range product {
			carry += int(digit-'0') * candidates.Len()
			product[i], carry = '0'+byte(carry%10), carry/10
		}
		for ; carry > 0; carry /= 10 {
			product = append(product, '0'+byte(carry%10))
		}
	}
	slices.Reverse(product)
	return string(product)
}

// CandidateLists returns the digits that each cell may take.
func CandidateLists(p *textbook.Position) [][]int {
	lists := make([][]int, len(p.Candidates))
	for cell, candidates := range p.Candidates {
		lists[cell] = slices.Collect(candidates.All())
	}
	return lists
}

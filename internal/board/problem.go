package board

import "fmt"

// Problem is a puzzle as the engines take it.
type Problem struct {
	Board *Board
	// Candidates holds the digits that each cell may take. A given is a set of
	// one, and has not been removed from its peers.
	Candidates []Digits
}

// Problem returns the problem with these givens (0 for a blank), in which each
// cell is also held to its allowed digits. Either may be nil.
func (b *Board) Problem(givens []uint8, allowed []Digits) Problem {
	candidates := make([]Digits, b.Cells())
	for cell := range candidates {
		candidates[cell] = UpTo(b.size)
		if givens != nil && givens[cell] != 0 {
			candidates[cell] = Only(int(givens[cell]))
		}
		if allowed != nil {
			candidates[cell] &= allowed[cell]
		}
	}
	return Problem{Board: b, Candidates: candidates}
}

// Twins returns two or more digits that are candidates of just the same
// cells, such as those that no given has, or else none. If the rules treat all digits
// alike, permuting these turns each solution into another.
func (p Problem) Twins() Digits {
	var all Digits
	for _, digits := range p.Candidates {
		all |= digits
	}
	for digit := range all.All() {
		twins := all
		for _, digits := range p.Candidates {
			if digits.Has(digit) {
				twins &= digits
			} else {
				twins &^= digits
			}
		}
		if !twins.IsSingle() {
			return twins
		}
	}
	return 0
}

// puzzle is a sudoku.Puzzle, whose package imports this one.
type puzzle[Rules ~fields, Candidates ~packedFields] interface {
	ResolveRules() (*Rules, error)
	Allowed() Candidates
}

// ProblemOf returns a sudoku.Puzzle as the engines take it.
func ProblemOf[Rules ~fields, Candidates ~packedFields](p puzzle[Rules, Candidates]) (Problem, error) {
	rules, err := p.ResolveRules()
	if err != nil {
		return Problem{}, err
	}
	return Problem{Board: Of(rules), Candidates: SetsOf(p.Allowed())}, nil
}

// CheckParts returns an error unless each part that goes with a puzzle has its size, or none.
func CheckParts(size int, parts ...interface{ Size() int }) error {
	for _, part := range parts {
		if other := part.Size(); other != 0 && other != size {
			return fmt.Errorf("the puzzle is %d×%[1]d, and its entries, marks or solution are %d×%[2]d", size, other)
		}
	}
	return nil
}

package canon

import (
	"context"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/board"
)

// Class stands for a puzzle and all its isomorphs. Classes can be compared with
// == and used as map keys. To store one, store the [Minlex] form.
//
// Up to 9×9 a Class is one of its isomorphs, packed, so different classes always
// differ. For larger grids it is that isomorph's SHA-256 digest, or under GOOS=js its
// FNV hash of 128 bits.
type Class struct {
	key [2 + packedLen]byte // the shape, then the form
}

// packedLen holds 81 cells at ten bits for every three.
const packedLen = 34

// ClassOf returns the class of a puzzle. The errors are those of [Minlex].
func ClassOf(ctx context.Context, p sudoku.Puzzle) (Class, error) {
	s := searches.Get().(*search)
	defer searches.Put(s)
	if err := s.run(ctx, &p, forClass); err != nil {
		return Class{}, err
	}
	var c Class
	c.key[0], c.key[1] = uint8(s.bandRows), uint8(s.stackCols)
	if s.size <= 9 {
		pack((*[packedLen]byte)(c.key[2:]), s.least)
		return c, nil
	}
	sum := digest(s.least)
	copy(c.key[2:], sum[:])
	return c, nil
}

// ClassOfSolution solves a puzzle, under all its rules, and returns the class of the
// solution as a plain grid. Puzzles that look unrelated may share one. There is no
// class unless the status is Unique. A jigsaw is refused, as by [Minlex].
func ClassOfSolution(ctx context.Context, p sudoku.Puzzle) (Class, sudoku.Status, error) {
	rules, err := p.ResolveRules()
	if err != nil {
		return Class{}, sudoku.Unknown, err
	}
	rows, cols := rules.Box()
	if rows == 0 {
		return Class{}, sudoku.Unknown, brokenByMoves([]string{"jigsaw"})
	}
	solved, err := sudoku.Solve(ctx, p)
	if solved.Status != sudoku.Unique {
		return Class{}, solved.Status, err
	}
	if len(board.Of(rules).Constraints()) > 0 {
		rules, _ = sudoku.NewRules(rules.Size(), sudoku.Boxes(rows, cols)) // the box is known to fit
	}
	class, err := ClassOf(ctx, sudoku.Puzzle{Givens: solved.Solution, Rules: rules})
	if err != nil {
		return Class{}, sudoku.Unknown, err
	}
	return class, sudoku.Unique, nil
}

func pack(packed *[packedLen]byte, digits []uint8) {
	var cells [81]uint8
	copy(cells[:], digits)
	for i := range len(cells) / 3 {
		three := uint16(cells[3*i])*100 + uint16(cells[3*i+1])*10 + uint16(cells[3*i+2])
		at, shifted := i*10/8, three<<(i*10%8)
		packed[at] |= byte(shifted)
		packed[at+1] |= byte(shifted >> 8)
	}
}

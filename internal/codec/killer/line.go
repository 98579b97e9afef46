// Package killer reads and writes the two forms in which forums pass a 9×9 killer
// on one line.
package killer

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/codec"
	"github.com/sudoku/sudoku/internal/codec/clues"
	"github.com/sudoku/sudoku/internal/codec/notation"
	"github.com/sudoku/sudoku/internal/rule"
)

func init() {
	codec.Register(
		codec.Format{
			Name: "killer", Family: codec.Lines, Holds: codec.AnyClues,
			Claims: isLine, ReadText: readLine, Append: appendLine,
		},
		codec.Format{
			Name: "jsudoku", Family: codec.Lines, Holds: codec.AnyClues | codec.AnyExtras,
			Claims: isJSudoku, ReadText: readJSudoku, Append: appendJSudoku,
		},
	)
}

const (
	size      = 9
	cellCount = size * size
)

// A killer line has a character for each cell. One cell of a cage has its sum, and each
// of the others points to a neighbour that is nearer to that one.
const (
	sumSymbols = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij"
	pointers   = "<^>v`',."
)

// steps has the rows down and the columns right for each of the pointers.
var steps = [len(pointers)][2]int{{0, -1}, {-1, 0}, {0, 1}, {1, 0}, {-1, -1}, {-1, 1}, {1, -1}, {1, 1}}

var (
	sumChars     = notation.SetOf(sumSymbols)
	pointerChars = notation.SetOf(pointers)
	surePointers = notation.SetOf("<^>`") // no other kind of line has these
)

// isLine asks for several pointers, lest a classic line with a slip pass for a killer.
// It allows a slip of its own, so that the message can name that.
func isLine(text string) bool {
	const leastPointers, leastSums, mostLost = 6, 3, 10
	if len(text) < cellCount-mostLost || len(text) > cellCount+1 || surePointers.Count(text) < leastPointers {
		return false
	}
	sums := sumChars.Count(text)
	return sums >= leastSums && sums+pointerChars.Count(text) >= len(text)-1
}

func readLine(_ *codec.Input, text string) (codec.Record, error) {
	if len(text) != cellCount {
		return codec.Record{}, fmt.Errorf("the killer line has %d characters, and needs %d", len(text), cellCount)
	}
	heads, sums := make([]int, cellCount), make([]int, cellCount)
	for cell := range heads {
		var err error
		if heads[cell], err = headOf(text, cell); err != nil {
			return codec.Record{}, fmt.Errorf("in the killer line, %w", err)
		}
		sums[cell] = strings.IndexByte(sumSymbols, text[heads[cell]])
	}
	return recordOf(&clues.Draft{Size: size}, heads, sums)
}

// headOf follows the pointers from a cell to the one that has the sum.
func headOf(text string, start int) (int, error) {
	b, cell := board.Classic9(), start
	for range cellCount {
		if sumChars.Has(rune(text[cell])) {
			return cell, nil
		}
		way := strings.IndexByte(pointers, text[cell])
		if way < 0 {
			return 0, fmt.Errorf("%s has %q, which is neither a sum nor a pointer", b.CellName(cell), text[cell])
		}
		next, ok := b.Step(cell, steps[way][0], steps[way][1])
		if !ok {
			return 0, fmt.Errorf("%s points off the grid", b.CellName(cell))
		}
		cell = next
	}
	return 0, fmt.Errorf("the pointers from %s go round, and reach no sum", b.CellName(start))
}

func recordOf(d *clues.Draft, labels, sums []int) (rec codec.Record, err error) {
	if err := d.AddCages(labels, sums); err != nil {
		return rec, err
	}
	rec.Puzzle.Givens = sudoku.MustGrid(make([]uint8, cellCount))
	rec.Puzzle.Rules, err = d.Rules()
	return rec, err
}

// cagesOf returns the cage of each cell, for a form that has no givens.
func cagesOf(rec *codec.Record) ([]*board.Constraint, error) {
	cageOf, err := clues.Cages(rec.Board())
	if err == nil && rec.Givens().Filled() > 0 {
		err = codec.CannotHold("givens")
	}
	return cageOf, err
}

func appendLine(dst []byte, rec *codec.Record, _ int) ([]byte, error) {
	if _, err := cagesOf(rec); err != nil {
		return nil, err
	}
	b := rec.Board()
	text := slices.Repeat([]byte{'0'}, cellCount)
	for _, cage := range b.Clues() {
		text[cage.Cells[0]] = sumSymbols[clues.ValueOr(cage, 0)]
		if !pointToHead(text, cage.Cells) {
			return nil, codec.CannotHold(fmt.Sprintf("%v, which is in pieces", rule.SpecOf(b, cage)))
		}
	}
	if !isLine(string(text)) {
		return nil, codec.CannotHold("so few cages that it would not be known for a killer")
	}
	return append(append(dst, text...), '\n'), nil
}

// pointToHead leads each cell of a cage to the first, and reports whether it could. It
// takes the pointers in order, so a slanting one comes only where no other would do.
func pointToHead(text []byte, cage []int) bool {
	joined, rest := []int{cage[0]}, slices.Clone(cage[1:])
	for way := 0; len(rest) > 0 && way < len(steps); {
		at := slices.IndexFunc(rest, func(cell int) bool {
			next, ok := board.Classic9().Step(cell, steps[way][0], steps[way][1])
			return ok && slices.Contains(joined, next)
		})
		if at < 0 {
			way++
			continue
		}
		text[rest[at]] = pointers[way]
		joined = append(joined, rest[at])
		rest, way = slices.Delete(rest, at, at+1), 0
	}
	return len(rest) == 0
}

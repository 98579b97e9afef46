// Package dimacs writes a puzzle as a formula for a SAT solver, and passes over one.
package dimacs

import (
	"bytes"
	"errors"
	"strings"

	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/codec"
	formula "github.com/sudoku/sudoku/internal/solve/dimacs"
)

func init() {
	codec.Register(codec.Format{
		Name: "dimacs", Holds: codec.Everything, Starts: starts, Open: open, Append: appendDIMACS,
	})
}

func starts(in *codec.Input, l codec.Line) bool {
	return in.Family == codec.AnyFamily && strings.HasPrefix(strings.TrimSpace(l.Text), "p cnf ")
}

func open(in *codec.Input) codec.Decoder {
	return func() (codec.Record, error) {
		if in.Records == 0 {
			return codec.Record{}, errors.New("this is a DIMACS formula, " +
				"and no comment above it has the puzzle: clauses are not read")
		}
		for {
			in.Source.Begin()
			if _, err := in.Source.Line(); err != nil {
				return codec.Record{}, err
			}
		}
	}
}

// appendDIMACS names the puzzle in a comment, which is all that is read back.
func appendDIMACS(dst []byte, rec *codec.Record, written int) ([]byte, error) {
	if written > 0 {
		return nil, errors.New("a DIMACS file holds one puzzle, and it has been written")
	}
	problem, err := board.ProblemOf(rec.Puzzle)
	if err != nil {
		return nil, err
	}
	file := bytes.NewBuffer(append(dst, "c "+rec.String()+"\n"...))
	err = formula.Write(file, problem)
	return file.Bytes(), err
}

// Package dimacs writes a puzzle as a question for a SAT solver.
package dimacs

import (
	"bufio"
	"fmt"
	"io"
	"slices"
	"strconv"

	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/solve/clauses"
)

// Variable returns the variable that is true when a cell holds a digit.
func Variable(size, cell, digit int) int { return cell*size + digit }

// Write writes a formula in DIMACS CNF whose models are the solutions of p. It
// is the extended encoding of Lynce and Ouaknine, less the clauses that the
// givens already satisfy.
func Write(w io.Writer, p board.Problem) error {
	size := p.Board.Size()
	count := 0
	variables := eachClause(p, func([]int) { count++ })

	out := bufio.NewWriter(w)
	fmt.Fprintf(out, "c variable (row-1)*%d + (column-1)*%d + digit is true if that cell holds that digit\n",
		size*size, size)
	fmt.Fprintf(out, "p cnf %d %d\n", variables, count)
	eachClause(p, func(literals []int) {
		line := out.AvailableBuffer()
		for _, literal := range literals {
			line = append(strconv.AppendInt(line, int64(literal), 10), ' ')
		}
		out.Write(append(line, "0\n"...)) // Flush reports any error
	})
	return out.Flush()
}

// eachClause passes each clause of the formula to add, which must not keep it, and returns
// the number of variables. Those of constraints come after those of the cells.
func eachClause(p board.Problem, add func(literals []int)) (variables int) {
	b, size := p.Board, p.Board.Size()
	open := withoutGivenPeers(p)
	var some []int
	for cell, digits := range open {
		some = some[:0]
		for digit := 1; digit <= size; digit++ {
			v := Variable(size, cell, digit)
			if !digits.Has(digit) {
				add([]int{-v})
				continue
			}
			for _, lower := range some {
				add([]int{-lower, -v})
			}
			some = append(some, v)
			for _, peer := range b.Peers(cell) {
				if peer > cell && open[peer].Has(digit) {
					add([]int{-v, -Variable(size, peer, digit)})
				}
			}
		}
		add(some)
	}
	for _, unit := range b.Units() {
		for digit := 1; digit <= size; digit++ {
			some = some[:0]
			for _, cell := range unit.Cells {
				if open[cell].Has(digit) {
					some = append(some, Variable(size, cell, digit))
				}
			}
			add(some)
		}
	}
	f := formula{size: size, variables: size * size * size, add: add}
	clauses.Write(&f, board.Problem{Board: b, Candidates: open})
	return f.variables
}

// formula takes the clauses of constraints.
type formula struct {
	size, variables int
	add             func(literals []int)
}

func (f *formula) Holds(cell, digit int) int { return Variable(f.size, cell, digit) }

func (f *formula) Add(literals []int) { f.add(literals) }

func (f *formula) AddChoice(variables []int) { f.add(variables) }

func (f *formula) NewVariable() int {
	f.variables++
	return f.variables
}

func withoutGivenPeers(p board.Problem) []board.Digits {
	open := slices.Clone(p.Candidates)
	for cell, digits := range p.Candidates {
		if digits.IsSingle() {
			for _, peer := range p.Board.Peers(cell) {
				open[peer] &^= digits
			}
		}
	}
	return open
}

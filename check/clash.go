package check

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/rule"
	"github.com/sudoku/sudoku/internal/solve/propagate"
)

// Clash names givens that break a rule or a clue as they stand, or returns "". It
// needs no search, so an editor can call it after every key. Symbols are as in [Options].
func Clash(p sudoku.Puzzle, symbols []string) string { return findClash(p, symbols).text }

// clash is digits that break a rule, whatever goes in the other cells.
type clash struct {
	cells []int
	clues []board.Constraint // the one that they break, unless it is a rule of units or peers
	text  string
}

func findClash(p sudoku.Puzzle, symbols board.Symbols) clash {
	rules, err := p.ResolveRules()
	if err != nil || p.Givens.IsZero() {
		return clash{}
	}
	b := board.Of(rules)
	if first, second, found := p.Clash(); found {
		c := clash{cells: []int{first.Row*b.Size() + first.Col, second.Row*b.Size() + second.Col}}
		c.text = fmt.Sprintf("%v and %v both hold %s", first, second, symbols.Of(p.Givens.At(first.Row, first.Col)))
		for _, clue := range b.Clues() {
			hasBoth := slices.Contains(clue.Cells, c.cells[0]) && slices.Contains(clue.Cells, c.cells[1])
			if hasBoth && rule.KindOf(clue).Add != nil {
				c.clues = []board.Constraint{clue}
				c.text += " in " + tags(b, c.clues)
				break
			}
		}
		return c
	}
	if !rule.HasMeanings(b) {
		return clash{}
	}
	digits := p.Givens.Digits()
	faults := propagate.Faults(b, digits)
	if len(faults) == 0 {
		return clash{}
	}
	c := clash{cells: faults[0].Culprits, clues: []board.Constraint{faults[0].Constraint}}
	c.text = tags(b, c.clues) + " is broken by"
	for _, cell := range c.cells[:min(len(c.cells), mostListed)] {
		c.text += " " + b.CellName(cell) + "=" + symbols.Of(int(digits[cell]))
	}
	return c
}

// brokenClues returns the clues, and the rules with a meaning, that some digits break.
func brokenClues(b *board.Board, digits []uint8) (broken []board.Constraint) {
	faults := propagate.Faults(b, digits)
	for _, c := range b.Constraints() {
		isFaulty := slices.ContainsFunc(faults, func(f propagate.Fault) bool { return f.Equal(c) })
		if isFaulty || hasRepeat(b, c, digits) {
			broken = append(broken, c)
		}
	}
	return broken
}

// hasRepeat reports whether a clue makes peers of two cells that hold the same digit.
func hasRepeat(b *board.Board, c board.Constraint, digits []uint8) bool {
	if rule.KindOf(c).Add == nil {
		return false
	}
	for i, cell := range c.Cells {
		repeats := func(other int) bool { return digits[other] == digits[cell] && b.Sees(cell, other) }
		if digits[cell] != 0 && slices.ContainsFunc(c.Cells[:i], repeats) {
			return true
		}
	}
	return false
}

func published(b *board.Board, clues []board.Constraint) (all []sudoku.Constraint) {
	for _, c := range clues {
		all = append(all, sudoku.Constraint(rule.SpecOf(b, c)))
	}
	return all
}

func tags(b *board.Board, clues []board.Constraint) string {
	return list(published(b, clues), mostCluesListed)
}

// A fault names only so many cells and clues in words, to keep its line readable.
const (
	mostListed      = 30
	mostCluesListed = 12
)

// list names some things, and counts those that there is no room for.
func list[T fmt.Stringer](things []T, most int) string {
	var names []string
	for _, thing := range things[:min(len(things), most)] {
		names = append(names, thing.String())
	}
	if len(things) > most {
		names = append(names, fmt.Sprintf("and %d more", len(things)-most))
	}
	return strings.Join(names, " ")
}

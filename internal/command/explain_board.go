package command

import (
	"strings"

	"github.com/fatih/color"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/explain"
	"github.com/sudoku/sudoku/internal/base/terminal"
	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/codec/notation"
	"github.com/sudoku/sudoku/internal/codec/textgrid"
	"github.com/sudoku/sudoku/internal/ops"
)

// role is the part that a candidate plays in a step. A later one hides an earlier.
type role int

const (
	roleNone role = iota
	roleSupport
	rolePattern
	roleRemoved
	rolePlaced
)

// roleStyles has brackets for each role too, for where there is no colour.
var roleStyles = [...]struct {
	meaning     string
	open, close string
	colors      []color.Attribute
}{
	roleNone:    {colors: []color.Attribute{color.Faint}},
	roleSupport: {"supporting, or false in a chain", "{", "}", []color.Attribute{color.FgBlack, color.BgYellow}},
	rolePattern: {"pattern, or true in a chain", "[", "]", []color.Attribute{color.FgBlack, color.BgCyan}},
	roleRemoved: {"removed", "(", ")", []color.Attribute{color.FgHiWhite, color.BgRed}},
	rolePlaced:  {"placed", "<", ">", []color.Attribute{color.FgBlack, color.BgGreen}},
}

// stepBoard draws steps on the board of a valid puzzle.
type stepBoard struct {
	board    *board.Board
	alphabet notation.Alphabet
	palette  terminal.Palette
}

func newStepBoard(rec *ops.Record, palette terminal.Palette) *stepBoard {
	rules, _ := rec.Puzzle.ResolveRules()
	return &stepBoard{board.Of(rules), rec.Alphabet, palette}
}

// cellText is the text of a cell, and how many columns it takes.
type cellText struct {
	text  string
	width int
}

func (b *stepBoard) add(c *cellText, text string, r role) {
	style := roleStyles[r]
	if !b.palette.Enabled() {
		text = style.open + text + style.close
	}
	c.text, c.width = c.text+b.palette.Paint(text, style.colors...), c.width+len(text)
}

func (b *stepBoard) addDigit(c *cellText, digit int, r role) {
	if c.width > 0 && len(b.alphabet.Symbol(b.board.Size())) > 1 {
		b.add(c, ",", roleNone)
	}
	b.add(c, b.alphabet.Symbol(digit), r)
}

func (b *stepBoard) legend() string {
	var c cellText
	for r := rolePlaced; r > roleNone; r-- {
		b.add(&c, roleStyles[r].meaning, r)
		c.text += " "
	}
	return strings.TrimSpace(c.text)
}

func rolesIn(step *explain.Step) map[explain.Candidate]role {
	roles := map[explain.Candidate]role{}
	mark := func(r role, candidates ...explain.Candidate) {
		for _, c := range candidates {
			roles[c] = max(roles[c], r)
		}
	}
	for _, chain := range step.Chains {
		for _, node := range chain {
			r := roleSupport
			if node.True {
				r = rolePattern
			}
			mark(r, node.Candidate)
			for _, cell := range node.Cells {
				mark(r, explain.Candidate{Cell: cell, Digit: node.Digit})
			}
			mark(roleSupport, node.Set...)
		}
	}
	mark(roleSupport, step.Support...)
	mark(roleSupport, step.Extras...)
	mark(rolePattern, step.Pattern...)
	mark(roleRemoved, step.Removes...)
	mark(rolePlaced, step.Places)
	return roles
}

// drawStep shows pencil marks only for the steps that need them.
func (b *stepBoard) drawStep(step *explain.Step) string {
	roles := rolesIn(step)
	needsNoMarks := step.Technique < explain.Pointing || step.Technique == explain.ClueSingle
	showMarks := !needsNoMarks || len(step.After) > 0
	return b.draw(step.Grid, func(cell sudoku.Cell, c *cellText) {
		digit := step.Grid.At(cell.Row, cell.Col)
		if r := roles[explain.Candidate{Cell: cell, Digit: digit}]; digit != 0 && r != roleNone {
			b.addDigit(c, digit, r) // a filled cell of an avoidable rectangle or a clue
		}
		for _, digit := range step.Candidates.At(cell.Row, cell.Col) {
			if r := roles[explain.Candidate{Cell: cell, Digit: digit}]; showMarks || r != roleNone {
				b.addDigit(c, digit, r)
			}
		}
	})
}

// draw draws a grid. Each cell shows what fill puts in it, or else its digit.
func (b *stepBoard) draw(grid sudoku.Grid, fill func(sudoku.Cell, *cellText)) string {
	cells, width := make([]cellText, b.board.Cells()), 1
	for i, digit := range grid.Digits() {
		c, symbol := &cells[i], b.alphabet.Symbol(int(digit))
		fill(sudoku.Cell{Row: i / grid.Size(), Col: i % grid.Size()}, c)
		switch {
		case c.width > 0:
		case digit == 0:
			b.add(c, symbol, roleNone)
		default:
			*c = cellText{b.palette.Paint(symbol, color.Bold), len(symbol)}
		}
		width = max(width, c.width)
	}
	return textgrid.Draw(b.board, width, func(cell int) string {
		spare := width - cells[cell].width
		return strings.Repeat(" ", spare/2) + cells[cell].text + strings.Repeat(" ", spare-spare/2)
	})
}

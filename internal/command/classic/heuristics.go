package classic

import (
	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/base/terminal"
	"github.com/sudoku/sudoku/internal/codec"
	"github.com/sudoku/sudoku/internal/command"
	"github.com/sudoku/sudoku/internal/ops"
	"github.com/sudoku/sudoku/internal/stream"
	"github.com/sudoku/sudoku/internal/teach/textbook"
)

// heuristicsAnswer adds the position at which the method stopped, if it has one.
type heuristicsAnswer struct {
	methodAnswer
	Open       *int    `json:"open,omitzero"`
	Position   string  `json:"position,omitzero"`
	Candidates [][]int `json:"candidates,omitzero"`
}

// openCellCounter tells the number of open cells as heuristics works.
type openCellCounter struct {
	console *terminal.Console
	rec     *ops.Record
	told    string
}

// watch tells the number whenever the singles have run out, short of guessing.
func (c *openCellCounter) watch(step textbook.Step, p *textbook.Position) bool {
	if step.Depth == 0 && step.Losers != nil {
		c.tell(p)
	}
	return true
}

func (c *openCellCounter) tell(p *textbook.Position) {
	if text := terminal.Plural(int64(len(p.OpenCells())), "open cell"); text != c.told {
		c.told = text
		c.console.Printf("%s:%d: %s", c.rec.File, c.rec.Line, text)
	}
}

// showPosition replies with what heuristics reached, as -s and -v ask.
func (s *solver) showPosition(rec *ops.Record, a heuristicsAnswer, result textbook.Result, inTime bool) stream.Reply {
	p := result.Position
	reached := sudoku.MustGrid(p.Digits)
	hasPosition := inTime && result.Status != sudoku.NoSolution
	if hasPosition {
		a.Open, a.Position, a.Candidates = new(len(p.OpenCells())), rec.Alphabet.Text(reached), ops.CandidateLists(p)
	}
	switch {
	case result.Status == sudoku.Multiple:
		a.Message = "the puzzle has more than one solution"
	case hasPosition && !result.Solved() && !s.Guess:
		a.Message = "the rules can go no further; -g would guess"
	}

	text := func(show func(sudoku.Grid) string) (text string) {
		if s.Show && !rec.Puzzle.Givens.IsZero() {
			text = show(rec.Puzzle.Givens) + "\n"
		}
		switch {
		case !hasPosition:
			return text + a.Status
		case s.Verbose:
			return text + command.PencilMarks(p, rec.Alphabet)
		}
		return text + show(reached)
	}
	r := stream.Solving(a)
	r.Grid = func(palette terminal.Palette) string {
		return text(func(g sudoku.Grid) string { return stream.DrawGrid(rec, g, palette, nil) })
	}
	if s.Verbose {
		r.Line = r.Grid(terminal.Palette{})
		return r
	}
	r.Line = text(func(g sudoku.Grid) string {
		if g.Filled() == g.Size()*g.Size() {
			return rec.Alphabet.Text(g)
		}
		// With its rules, so that it reads back as the same puzzle.
		line := codec.Record{Puzzle: sudoku.Puzzle{Givens: g, Rules: rec.Puzzle.Rules}, Alphabet: rec.Alphabet}
		return line.String()
	})
	return r
}

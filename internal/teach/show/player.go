package show

import (
	"context"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/fatih/color"

	"github.com/sudoku/sudoku/internal/base/terminal"
	"github.com/sudoku/sudoku/internal/codec/textgrid"
	"github.com/sudoku/sudoku/internal/teach/replay"
)

// The speeds of play, in steps a second.
const (
	MinSpeed = 0.25
	MaxSpeed = 1 << 20
)

// redrawRate is the most frames a second. Faster play skips steps between frames.
const redrawRate = 32

// Player plays scenes on a terminal that is in raw mode.
type Player struct {
	Screen        io.Writer
	Columns, Rows int
	Palette       terminal.Palette
	Keys          <-chan byte
	Speed         float64
	Paused        bool

	marks bool // candidates are shown
	width int  // of a cell
	skip  int
}

// Show draws a scene and waits until it is time for the next. It reports false
// if the viewer has had enough.
func (p *Player) Show(ctx context.Context, s *replay.Scene) (goOn bool, err error) {
	if s.Number == 0 {
		if err := p.fit(s); err != nil {
			return false, err
		}
	}
	if p.skip > 0 {
		p.skip--
		return true, nil
	}
	for {
		if err := p.draw(s); err != nil {
			return false, err
		}
		steps := max(1, int(p.Speed/redrawRate))
		var next <-chan time.Time
		if !p.Paused {
			next = time.After(time.Duration(float64(steps) / p.Speed * float64(time.Second)))
		}
		select {
		case <-ctx.Done():
			return false, nil
		case <-next:
			p.skip = steps - 1
			return true, nil
		case key, ok := <-p.Keys:
			switch {
			case !ok || key == 'q':
				return false, nil
			case key == 'n' || key == '\r':
				p.Paused = true
				return true, nil
			case key == ' ':
				p.Paused = !p.Paused
			case key == '+' || key == '=':
				p.Speed = min(p.Speed*2, MaxSpeed)
			case key == '-':
				p.Speed = max(p.Speed/2, MinSpeed)
			}
		}
	}
}

// fit makes cells wide enough for their candidates if the screen has room, and
// else for a digit. No later scene has more candidates than the first.
func (p *Player) fit(first *replay.Scene) error {
	var columns, rows int
	for _, marks := range []bool{first.HasMarks, false} {
		p.marks, p.width = marks, len(first.Alphabet.Symbol(first.Board.Size()))
		if marks {
			p.width = replay.WidestMarks(first.Position, first.Alphabet)
		}
		lines := p.lines(first)
		columns, rows = len([]rune(lines[0])), len(lines)
		if columns <= p.Columns && rows <= p.Rows {
			return nil
		}
	}
	return fmt.Errorf("the terminal has %d columns and %d rows, and this board needs %d and %d",
		p.Columns, p.Rows, columns, rows)
}

func (p *Player) draw(s *replay.Scene) error {
	const home, clearLine, clearRest = "\x1b[H", "\x1b[K", "\x1b[J"
	_, err := io.WriteString(p.Screen, home+strings.Join(p.lines(s), clearLine+"\r\n")+clearRest)
	return err
}

func (p *Player) lines(s *replay.Scene) []string {
	lines := strings.Split(textgrid.Draw(s.Board, p.width, func(cell int) string { return p.cell(s, cell) }), "\n")
	lines = lines[:len(lines)-1]
	state := fmt.Sprintf("%.7g steps/s", p.Speed)
	if p.Paused {
		state += "   paused"
	}
	const keys = "space pause   n step   + faster   - slower   q quit"
	for _, line := range []string{s.Words(), counters(s) + "   " + state, keys} {
		lines = append(lines, line[:max(0, min(len(line), p.Columns-1))]) // a wrapped line would scroll the board away
	}
	return lines
}

func (p *Player) cell(s *replay.Scene, cell int) string {
	text := s.Alphabet.Symbol(int(s.Position.Digits[cell]))
	if originOf(s, cell) == open && p.marks && s.Candidates[cell] != 0 {
		text = replay.Spell(s.Candidates[cell], s.Alphabet)
	}
	byOrigin := [...]color.Attribute{open: color.Faint, given: color.Bold, guessed: color.FgRed, deduced: color.FgCyan}
	looks := []color.Attribute{byOrigin[originOf(s, cell)]}
	switch partOf(s, cell) {
	case reason:
		looks = append(looks, color.Underline)
	case changed:
		looks = append(looks, color.ReverseVideo)
	case failed:
		looks = append(looks, color.BgRed, color.FgWhite)
	}
	return p.Palette.Paint(fmt.Sprintf("%-*s", p.width, text), looks...)
}

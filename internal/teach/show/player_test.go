package show

import (
	"slices"
	"strings"
	"testing"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/codec/notation"
	"github.com/sudoku/sudoku/internal/teach/replay"
	"github.com/sudoku/sudoku/internal/teach/textbook"
	"github.com/sudoku/sudoku/internal/testkit/corpus"
)

func TestPlayerObeysItsKeys(t *testing.T) {
	grid, _ := sudoku.ParseGrid(corpus.Top1)
	problem := board.Classic9().Problem(grid.Digits(), nil)
	play := func(typed string, columns, rows int) (screens []string, err error) {
		keys := make(chan byte, len(typed))
		for _, key := range []byte(typed) {
			keys <- key
		}
		var screen strings.Builder
		p := Player{Screen: &screen, Columns: columns, Rows: rows, Keys: keys, Speed: 1, Paused: true}
		replay.Run(t.Context(), problem, textbook.Options{}, notation.Alphabet{}, func(s *replay.Scene) (goOn bool) {
			goOn, err = p.Show(t.Context(), s)
			return goOn
		})
		return strings.Split(screen.String(), "\x1b[H")[1:], err
	}
	screens, _ := play("nn-+q", 80, 24)
	want := []string{"step 0 ", "step 1 ", "r8c3 = 3", "0.5 steps/s   paused", " 1 steps/s   paused"}
	if !slices.EqualFunc(screens, want, strings.Contains) ||
		!strings.Contains(screens[0], "│ 4       1679    12679   │") {
		t.Errorf("the screens were %s", screens)
	}
	if screens, _ := play("q", 40, 24); !strings.Contains(screens[0], "│ 4 . . │") {
		t.Errorf("a narrow screen was %s", screens)
	}
	if screens, _ := play(strings.Repeat("+", 20)+" ", 80, 24); len(screens) != 22 ||
		strings.Contains(screens[21], "paused") {
		t.Errorf("at full speed there were %d screens", len(screens))
	}
	if _, err := play("q", 80, 10); err == nil {
		t.Error("played on a screen that is too small")
	}
}

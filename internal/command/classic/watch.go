package classic

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"sync"
	"syscall"

	"golang.org/x/term"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/command"
	"github.com/sudoku/sudoku/internal/ops"
	"github.com/sudoku/sudoku/internal/stream"
	"github.com/sudoku/sudoku/internal/teach/replay"
	"github.com/sudoku/sudoku/internal/teach/show"
)

// watch plays a search on the terminal's spare screen, and leaves its result on
// the usual one.
func (t *tracer) watch(ctx context.Context, rec *ops.Record) error {
	columns, rows, err := term.GetSize(int(os.Stdout.Fd()))
	if err != nil || os.Getenv("TERM") == "dumb" {
		return errors.New("--watch needs a terminal; -o FILE.gif makes a film instead")
	}
	keyboard, restore, err := t.takeTerminal()
	if err != nil {
		return fmt.Errorf("--watch cannot read the keyboard: %w", err)
	}
	defer restore()
	t.out.Trust()

	player := show.Player{
		Screen: t.out, Palette: t.out.Palette, Keys: t.readKeys(keyboard),
		Columns: cmp.Or(columns, 80), Rows: cmp.Or(rows, 24), // some terminals do not know their size
		Speed: t.Speed, Paused: t.Paused,
	}
	var playErr error
	end, err := t.run(ctx, rec, func(s *replay.Scene) (goOn bool) {
		goOn, playErr = player.Show(ctx, s)
		return goOn
	})
	restore()
	if err := cmp.Or(playErr, err); err != nil {
		return err
	}
	reached := stream.DrawGrid(rec, sudoku.MustGrid(end.Position.Digits), t.out.Palette, nil)
	_, err = fmt.Fprintln(t.out, reached+end.verdict)
	return err
}

// takeTerminal switches to the spare screen and to reading single keys. It opens
// the terminal itself, since the puzzle may have come on standard input.
func (t *tracer) takeTerminal() (keyboard io.Reader, restore func(), err error) {
	name := "/dev/tty"
	if runtime.GOOS == "windows" {
		name = "CONIN$"
	}
	tty, err := os.OpenFile(name, os.O_RDWR, 0)
	if err != nil {
		return nil, nil, err
	}
	before, err := term.MakeRaw(int(tty.Fd()))
	if err != nil {
		return nil, nil, errors.Join(err, tty.Close())
	}
	const spareScreen, usualScreen, hideCursor, showCursor = "\x1b[?1049h", "\x1b[?1049l", "\x1b[?25l", "\x1b[?25h"
	restore = sync.OnceFunc(func() {
		fmt.Print(showCursor + usualScreen)
		_ = term.Restore(int(tty.Fd()), before) // a terminal that has gone needs no restoring
	})
	t.call.AtExit(restore)
	fmt.Print(spareScreen + hideCursor)
	return tty, restore, nil
}

// readKeys sends keys until Ctrl-C, which in raw mode is a key and not a signal.
func (t *tracer) readKeys(keyboard io.Reader) <-chan byte {
	const ctrlC = 3
	keys := make(chan byte)
	go func() {
		defer close(keys)
		for key := make([]byte, 1); ; keys <- key[0] {
			if _, err := io.ReadFull(keyboard, key); err != nil {
				return
			}
			if key[0] == ctrlC {
				t.call.Raise(command.ExitBySignal + int(syscall.SIGINT))
				return
			}
		}
	}()
	return keys
}

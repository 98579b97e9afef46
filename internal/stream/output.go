package stream

import (
	"cmp"
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"syscall"

	"github.com/sudoku/sudoku/format"
	"github.com/sudoku/sudoku/internal/base/terminal"
)

// Output is where results go. It is not buffered.
type Output struct {
	io.Writer
	IsTerminal bool
	Palette    terminal.Palette

	session *Session
	name    Name
	bytes   io.Writer  // for a caller that makes the whole of a table itself
	screen  io.Writer  // a terminal, without escaping
	rows    *rowWriter // set if the file is a table, and no text
	closers []func() error
	guard   *guard // set if the file is an input
	notes   map[string]bool

	records    *Inputs // that it answers, or nil
	keepsArray bool    // if they are a JSON array, so is the file
}

// Trust lets escape sequences through to a terminal. No user's text may follow.
func (o *Output) Trust() {
	if o.IsTerminal {
		o.Writer = o.screen
	}
}

// noteOnce shows a message, unless it has been shown.
func (o *Output) noteOnce(message string) {
	if !o.notes[message] {
		o.notes[message] = true
		o.session.Console.Printf("sudoku: %s", message)
	}
}

// WithOutput calls write with standard output, or with the file at path. A regular
// file is replaced only if write succeeds and ctx is not cancelled, and never if it
// is an input: that takes [Session.Transform].
func (s *Session) WithOutput(ctx context.Context, path string, write func(*Output) error) error {
	return s.withOutput(ctx, path, nil, write)
}

// withOutput may replace a file that is among the records' inputs, under a guard.
func (s *Session) withOutput(ctx context.Context, path string, records *Inputs, write func(*Output) error) error {
	out := &Output{session: s, name: NameOf(path), records: records, notes: map[string]bool{}}
	if path == "" || path == "-" {
		out.IsTerminal, out.Palette = terminal.Is(os.Stdout), terminal.PaletteFor(os.Stdout)
		return out.fillOpen(os.Stdout, write)
	}
	if err := out.name.check(); err != nil {
		return err
	}
	old, err := os.Stat(path)
	if err == nil && (!old.Mode().IsRegular() || isDescriptor(path)) { // it cannot be replaced
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
		if err != nil {
			return err
		}
		defer file.Close()
		return out.fillOpen(file, write)
	}
	if out.guard, err = s.guardFile(path, old, records); err != nil {
		return err
	}
	return s.replaceFile(ctx, path, old, func(draft io.Writer) error {
		if err := cmp.Or(out.fill(draft, write), ctx.Err()); err != nil {
			return err
		}
		return s.keepPuzzles(out.guard)
	})
}

// isDescriptor reports whether a path stands for a file that the shell has opened.
func isDescriptor(path string) bool {
	folder := filepath.Dir(path)
	return path == "/dev/stdout" || path == "/dev/stderr" || folder == "/dev/fd" || folder == "/proc/self/fd"
}

// fillOpen writes to a file that is not replaced.
func (o *Output) fillOpen(file *os.File, write func(*Output) error) error {
	if terminal.Is(file) {
		o.screen = o.session.Console.Share(file)
		o.bytes = terminal.Escaping(o.screen)
		o.Writer = o.bytes
		return write(o)
	}
	if info, err := file.Stat(); err == nil && o.session.reads(info, nil) {
		return errors.New("the output goes to a file that is an input: name it with -o instead")
	}
	return o.fill(file, write)
}

// fill calls write with the layers that the file's name asks for, and ends them.
func (o *Output) fill(w io.Writer, write func(*Output) error) error {
	if o.guard != nil {
		reread := o.guard.start()
		w, o.closers = io.MultiWriter(w, reread), append(o.closers, reread.Close)
	}
	if compressor := o.name.compressor(w); compressor != nil {
		w, o.closers = compressor, append(o.closers, compressor.Close)
	}
	if o.name.Format == format.JSON {
		array := &arrayWriter{o, w, arrayStart}
		w, o.closers, o.keepsArray = array, append(o.closers, array.Close), o.guard != nil
	}
	o.Writer, o.bytes = w, w
	if o.name.IsBinaryTable() {
		o.rows = newRowWriter(w, o.name.Format)
		o.Writer, o.closers = o.rows, append(o.closers, o.rows.Close)
	}
	err := write(o)
	for _, end := range slices.Backward(o.closers) {
		err = cmp.Or(err, end())
	}
	return err
}

// isClosedPipe reports whether err means that our reader has gone away.
func isClosedPipe(err error) bool {
	const brokenPipe, pipeClosing = syscall.Errno(109), syscall.Errno(232)
	return errors.Is(err, syscall.EPIPE) ||
		runtime.GOOS == "windows" && (errors.Is(err, brokenPipe) || errors.Is(err, pipeClosing))
}

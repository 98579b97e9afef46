// Package terminal writes for people: messages, a progress line and colour.
package terminal

import (
	"fmt"
	"io"
	"os"
	"sync"

	"golang.org/x/term"
)

// Is reports whether f is a terminal.
func Is(f *os.File) bool { return term.IsTerminal(int(f.Fd())) }

// Console writes messages, and keeps them and the progress line apart.
type Console struct {
	file       *os.File
	isTerminal bool

	mu    sync.Mutex
	shown int // the width of the progress line on the screen
}

// NewConsole returns a Console that writes to f, usually standard error.
func NewConsole(f *os.File) *Console { return &Console{file: f, isTerminal: Is(f)} }

// Printf writes one line. Anything in it that could control a terminal is escaped.
func (c *Console) Printf(format string, args ...any) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.show("")
	fmt.Fprintln(c.file, Escape(fmt.Sprintf(format, args...)))
}

// Share returns a writer to the same screen that wipes the progress line first.
func (c *Console) Share(w io.Writer) io.Writer { return sharedWriter{c, w} }

type sharedWriter struct {
	console *Console
	w       io.Writer
}

func (s sharedWriter) Write(p []byte) (int, error) {
	s.console.mu.Lock()
	defer s.console.mu.Unlock()
	s.console.show("")
	return s.w.Write(p)
}

// show replaces the progress line. It uses no escape codes, which some Windows
// consoles lack.
func (c *Console) show(line string) {
	if c.shown == 0 && line == "" {
		return
	}
	runes := []rune(line)
	if width, _, err := term.GetSize(int(c.file.Fd())); err == nil && width > 1 && len(runes) >= width {
		runes = runes[:width-1]
	}
	fmt.Fprintf(c.file, "\r%*s\r%s", c.shown, "", string(runes))
	c.shown = len(runes)
}

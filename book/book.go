// Package book makes a puzzle book that is ready for the press, from one TOML file.
// [Example] returns such a file, with a comment on every key.
//
// The book has a title page, a copyright page, contents, the rules that its puzzles
// need, its sections and their answers. No two of its puzzles share a solution, and
// the same file always gives the same bytes.
package book

import (
	"cmp"
	"context"
	_ "embed"
	"errors"
	"fmt"
	"io"
	"runtime"
	"slices"

	"github.com/sudoku/sudoku/internal/draw/typeset"
)

//go:embed example.toml
var example string

// Example returns a book's file that builds as it is.
func Example() string { return example }

// Words returns the English of all that a book says, by its key in the file's [words].
func Words() map[string]string { return typeset.English() }

// Error is a fault in a book's file, or in something that it asks for.
type Error struct {
	_ struct{}

	Line int // from 1
	Err  error
}

func (e *Error) Error() string { return fmt.Sprintf("line %d: %v", e.Line, e.Err) }

// Unwrap returns the cause.
func (e *Error) Unwrap() error { return e.Err }

// Book is a book's file that has been read and checked. It has no puzzles yet.
type Book struct {
	design  typeset.Book
	sources []source // of each section's puzzles
	lines   lines
}

// Options say how a book is built. None of them changes it.
type Options struct {
	_ struct{}

	// Threads is how many goroutines share the work; 0 means runtime.GOMAXPROCS.
	Threads int

	// Progress, if set, is called as puzzles become ready, by one goroutine at a time.
	Progress func(done, total int)

	// Warn, if set, is told of a section whose grids are so small that some solutions
	// have to be others in disguise.
	Warn func(*Error)
}

// Build makes or reads the puzzles, and writes the book as a PDF. An error that one line
// of the file accounts for is an [*Error], and comes before anything is written.
//
// Puzzles that are hard to find are searched for until the context is done, so give
// that a deadline if the file comes from a user.
func (b *Book) Build(ctx context.Context, w io.Writer, opts Options) error {
	design := b.design
	design.Sections = slices.Clone(design.Sections)
	opts.Threads = cmp.Or(opts.Threads, runtime.GOMAXPROCS(0))
	c := collector{Book: b, Options: opts, filled: &design}
	err := c.collect(ctx)
	if err == nil {
		err = design.Write(ctx, w)
	}
	if misfit, ok := errors.AsType[*typeset.FitError](err); ok {
		return &Error{Line: b.lines.of(misfit.Key), Err: misfit}
	}
	return err
}

package command

import (
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sudoku/sudoku/book"
	"github.com/sudoku/sudoku/internal/base/halt"
	"github.com/sudoku/sudoku/internal/stream"
)

// BookRequest asks for the book whose file is the argument, or else for some text.
type BookRequest struct{ Example, Words bool }

func Book(ctx context.Context, c *Call, q *BookRequest) error {
	switch wantsText, hasFile := q.Example || q.Words, len(c.Args) > 0; {
	case wantsText == hasFile:
		return errors.New("give a book's file, or else --example to get one")
	case wantsText:
		return c.WithOutput(ctx, c.Output, q.writeText)
	}
	if kind := stream.Extension(c.Output); kind != "" && kind != ToPDF {
		return fmt.Errorf("-o %s: a book is a .pdf", c.Output)
	}
	path := c.Args[0]
	err := buildBook(ctx, c, path)
	if fault, hasLine := errors.AsType[*book.Error](err); hasLine {
		err = fmt.Errorf("%s:%d: %w", path, fault.Line, fault.Err)
	}
	if errors.Is(err, context.DeadlineExceeded) {
		return errors.New(strings.Replace(err.Error(), context.DeadlineExceeded.Error(), "the --timeout ran out", 1))
	}
	return err
}

func (q *BookRequest) writeText(out *stream.Output) error {
	text := book.Example()
	if q.Words {
		words := book.Words()
		text = "[words]\n"
		for _, key := range slices.Sorted(maps.Keys(words)) {
			text += fmt.Sprintf("%s = %q\n", key, words[key])
		}
	}
	_, err := io.WriteString(out, text)
	return err
}

func parseBook(path string) (*book.Book, error) {
	file := os.Stdin
	if path != "-" {
		var err error
		if file, err = os.Open(path); err != nil {
			return nil, fmt.Errorf("%s: %w", path, errors.Unwrap(err))
		}
		defer file.Close()
	}
	text, err := io.ReadAll(io.LimitReader(file, book.MaxFileBytes+1))
	if err != nil {
		return nil, err
	}
	return book.Parse(text, filepath.Dir(path))
}

func buildBook(ctx context.Context, c *Call, path string) error {
	b, err := parseBook(path)
	if err != nil {
		return err
	}
	return c.WithOutput(ctx, c.Output, func(out *stream.Output) error {
		if out.IsTerminal {
			return errNoFile
		}
		ctx, release := halt.After(ctx, c.Timeout)
		defer release()
		progress := c.Progress("puzzles")
		defer progress.Stop()
		return b.Build(ctx, out, book.Options{
			Threads: c.Threads,
			Progress: func(done, total int) {
				progress.Add(1)
				progress.SetShare(int64(done), int64(total))
			},
			Warn: func(warning *book.Error) { c.Tell(path, warning.Line, "warning: "+warning.Err.Error()) },
		})
	})
}

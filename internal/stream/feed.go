package stream

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"github.com/sudoku/sudoku/internal/codec"
	"github.com/sudoku/sudoku/internal/codec/detect"
	"github.com/sudoku/sudoku/internal/codec/source"
	"github.com/sudoku/sudoku/internal/ops"
)

// Consumer takes what is read. Only Record is required.
type Consumer struct {
	// Record takes each record, good or bad. It is valid only during the call.
	Record func(*ops.Record) error

	// Pause is called before each read that may have to wait for more input.
	Pause func() error

	// bulk, if set, takes runs of classic puzzles that need no reading.
	bulk *runner
}

// Feed passes every record to c, in order.
func (in *Inputs) Feed(ctx context.Context, c Consumer) error {
	for _, arg := range in.arguments {
		if err := in.feedOne(ctx, arg, c); err != nil {
			return err
		}
	}
	return nil
}

// Only reads inputs that must be one good record, for the reason given.
func (in *Inputs) Only(ctx context.Context, why string) (only *ops.Record, err error) {
	err = in.Feed(ctx, Consumer{Record: func(rec *ops.Record) error {
		switch {
		case rec.Err != nil:
			return fmt.Errorf("%s:%d: %w", rec.File, rec.Line, rec.Err)
		case only != nil:
			return fmt.Errorf("%s:%d: this is a second puzzle, and %s", rec.File, rec.Line, why)
		}
		only = new(*rec)
		return nil
	}})
	return only, err
}

// feeder passes the records of one argument to a consumer.
type feeder struct {
	Consumer
	in   *Inputs
	info fs.FileInfo
	text *source.Source
	last ops.Record
	err  error // the consumer's own, which is not about the file
}

func (in *Inputs) feedOne(ctx context.Context, arg argument, c Consumer) error {
	f := &feeder{Consumer: c, in: in, info: arg.info, last: ops.Record{File: arg.name}}
	if err := f.pause(); err != nil { // opening a named pipe can wait, too
		return err
	}
	content := arg.content
	if content == nil {
		file, err := os.Open(arg.name)
		if err != nil {
			return err
		}
		defer file.Close()
		content = file
	}
	if file, isFile := content.(*os.File); isFile && arg.info.Mode().IsRegular() {
		content = countingFile{file, &in.Read}
	} else {
		content = struct{ io.Reader }{content} // a pipe may seem to seek
	}
	f.text = source.New(content)
	f.text.BeforeRead = f.pause
	if c.bulk != nil && !in.options.IsSet() && in.guard == nil {
		f.text.Bulk, f.text.NeedsNoTypes = f, c.bulk.renderer.Form == ToLine
	}
	reader, err := in.options.NewReader(f.text)
	if err != nil {
		return err
	}
	reader.Warn = func(line int, message string) { in.session.Tell(arg.name, line, message) }
	return f.read(ctx, reader)
}

func (f *feeder) read(ctx context.Context, reader *detect.Reader) error {
	for rec := &f.last; ctx.Err() == nil; {
		rec.Record, rec.Err = reader.Read()
		switch bad, isBad := errors.AsType[*codec.Error](rec.Err); {
		case f.err != nil:
			return f.err
		case isBad:
			rec.Err = bad.Err
		case rec.Err == io.EOF:
			f.noteUnchecked(reader)
			return f.expect(nil)
		case rec.Err != nil:
			return fmt.Errorf("%s: %w", rec.File, rec.Err)
		default:
			rec.Err = f.in.options.Apply(&rec.Puzzle)
		}
		rec.Ordinal = f.in.records
		f.in.records++
		if rec.Ordinal == 0 {
			f.in.isList = f.text.IsList
		}
		if err := f.expect(rec); err != nil {
			return err
		}
		if err := f.Record(rec); err != nil {
			return err
		}
	}
	return ctx.Err()
}

// expect tells any guard of a record, or of the end if that is nil.
func (f *feeder) expect(rec *ops.Record) error {
	if f.in.guard == nil {
		return nil
	}
	if rec != nil && rec.Err != nil { // it will get no answer
		f.in.session.Report(rec, new(Invalid(rec.Err)))
	}
	return f.in.guard.expect(rec, f.info, f.text)
}

func (f *feeder) noteUnchecked(reader *detect.Reader) {
	if !f.in.notesUnchecked {
		return
	}
	for _, name := range reader.Unchecked {
		f.in.session.Console.Printf("%s: the full grids in %.40q were not checked: only a solution is",
			f.last.File, name)
	}
}

func (f *feeder) pause() error {
	if f.Pause != nil {
		f.err = f.Pause()
	}
	return f.err
}

func (f *feeder) TakeLines(text []byte, line int) (lines, bytes int, err error) {
	return f.took(f.bulk.filling.addLines(text, f.last.File, line))
}

func (f *feeder) TakeRows(text []byte, layout *source.Layout, line int) (lines, bytes int, err error) {
	return f.took(f.bulk.filling.addRows(text, layout, span{file: f.last.File, line: line, table: f.last.Table}))
}

func (f *feeder) took(lines, bytes int) (int, int, error) {
	f.in.records += int64(lines)
	f.err = f.bulk.submitIfFull()
	return lines, bytes, f.err
}

// countingFile adds what is read of it to a total.
type countingFile struct {
	*os.File
	total *int64
}

func (c countingFile) Read(p []byte) (int, error)             { return c.count(c.File.Read(p)) }
func (c countingFile) ReadAt(p []byte, at int64) (int, error) { return c.count(c.File.ReadAt(p, at)) }

func (c countingFile) count(n int, err error) (int, error) {
	*c.total += int64(n)
	return n, err
}

package command

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/sudoku/sudoku/internal/base/terminal"
	"github.com/sudoku/sudoku/internal/ops"
	"github.com/sudoku/sudoku/internal/stream"
)

// ToPDF is the form of print that is no picture.
const ToPDF = "pdf"

// IsPicture reports whether a form, or the extension of a file, is that of a picture.
func IsPicture(form string) bool { return form == "svg" || form == "png" }

var errNoFile = errors.New("give the file to write, such as -o book.pdf")

func Print(ctx context.Context, c *Call, job *ops.PrintJob) error {
	job.Threads = c.Threads
	printer, err := job.NewPrinter()
	if err != nil {
		return err
	}
	in, err := c.Open(&c.Reading, c.Args)
	if err != nil {
		return err
	}
	p := printRun{c, job, printer, in}
	if job.To != ToPDF && IsNumbered(c.Output) {
		return p.pictures(ctx)
	}
	return c.WithOutput(ctx, c.Output, func(out *stream.Output) error {
		switch {
		case out.IsTerminal:
			return errNoFile
		case job.To == ToPDF:
			return p.pdf(ctx, out)
		}
		return p.picture(ctx, out)
	})
}

type printRun struct {
	*Call
	job   *ops.PrintJob
	print ops.Printer
	in    *stream.Inputs
}

// pdf reads all first, so that too long a list is refused at once.
func (p printRun) pdf(ctx context.Context, out io.Writer) error {
	var records []*ops.Record
	cells := 0
	err := p.in.Feed(ctx, stream.Consumer{Record: p.SkippingBad(func(rec *ops.Record) error {
		records = append(records, new(*rec))
		cells += rec.Puzzle.Size() * rec.Puzzle.Size()
		if cells > ops.MaxPrintedCells {
			most := terminal.Plural(ops.MaxPrintedCells/81, "puzzle")
			return fmt.Errorf("%s: a book holds at most %s of 9×9, or as many cells", rec.Place(), most)
		}
		return nil
	})})
	if err != nil {
		return err
	}
	progress, done := p.Progress("puzzles"), int64(0)
	defer progress.Stop()
	p.job.Warn = func(rec *ops.Record, message string) { p.Tell(rec.File, rec.Line, message) }
	p.job.Prepared = func(rec *ops.Record, unsolved, unrated error) error {
		done++
		progress.Add(1)
		progress.SetShare(done, int64(len(records)))
		if unsolved != nil {
			p.tellFault(rec, "left out", inTime(unsolved, "solved"))
		} else if unrated != nil {
			p.tellFault(rec, "printed without a level", inTime(unrated, "rated"))
		}
		return nil
	}
	return p.print(ctx, out, records...)
}

func (p printRun) picture(ctx context.Context, out io.Writer) error {
	rec, err := p.in.Only(ctx, "a picture shows only one; a PDF takes many, and so does -o 'NAME-%d."+p.job.To+"'")
	if err != nil {
		return err
	}
	if err := p.print(ctx, out, rec); err != nil {
		return fmt.Errorf("%s: %w", rec.Place(), inTime(err, "solved"))
	}
	return nil
}

// pictures writes a file for each record. Its number is its place in the input, so
// a bad record leaves a gap, and does not move the days of a feed.
func (p printRun) pictures(ctx context.Context) error {
	type picture struct {
		file bytes.Buffer
		err  error
	}
	draw := func(rec *ops.Record) (drawn picture) {
		if rec.Err == nil {
			drawn.err = p.print(ctx, &drawn.file, rec)
		}
		return drawn
	}
	write := func(rec *ops.Record, drawn picture) error {
		switch {
		case rec.Err != nil:
			p.Report(rec, new(stream.Invalid(rec.Err)))
		case drawn.err != nil:
			p.tellFault(rec, "no picture", inTime(drawn.err, "solved"))
		default:
			name := numbered(p.Output, int64(p.job.FirstNumber)+rec.Ordinal)
			return p.WithOutput(ctx, name, func(out *stream.Output) error {
				_, err := drawn.file.WriteTo(out)
				return err
			})
		}
		return nil
	}
	return stream.Each[picture]{Noun: "pictures", RunLen: 1, Work: draw, Take: write}.Run(ctx, p.in)
}

func (p printRun) tellFault(rec *ops.Record, outcome string, cause error) {
	p.Tell(rec.File, rec.Line, outcome+": "+cause.Error())
	p.Raise(stream.ExitUnsolved)
}

// inTime puts the error of a deadline into words.
func inTime(err error, done string) error {
	if errors.Is(err, context.DeadlineExceeded) {
		return fmt.Errorf("the puzzle was not %s within --timeout", done)
	}
	return err
}

// numbered returns a name with its last %d or %0Nd filled in. Any other % is plain text.
func numbered(name string, number int64) string {
	for at := strings.LastIndexByte(name, '%'); at >= 0; at = strings.LastIndexByte(name[:at], '%') {
		width, after, isVerb := strings.Cut(name[at+1:], "d")
		if isVerb && len(width) <= 2 && strings.Trim(width, "0123456789") == "" {
			return name[:at] + fmt.Sprintf("%"+width+"d", number) + after
		}
	}
	return name
}

// IsNumbered reports whether the name of a file has a place for a number.
func IsNumbered(name string) bool { return numbered(name, 0) != name }

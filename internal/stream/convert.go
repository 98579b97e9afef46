package stream

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/sudoku/sudoku/format"
	"github.com/sudoku/sudoku/internal/base/terminal"
	"github.com/sudoku/sudoku/internal/codec"
	"github.com/sudoku/sudoku/internal/codec/files"
	"github.com/sudoku/sudoku/internal/ops"
)

// Convert writes every record of the inputs that args name in another format.
func (s *Session) Convert(ctx context.Context, o *Options, args []string, q *ops.Convert) error {
	if err := q.Validate(); err != nil {
		return err
	}
	_, err := s.Transform(ctx, o, args, func(in *Inputs, out *Output, counts Tally) error {
		c := converter{session: s, request: q, to: formatFor(o, out), counts: counts}
		c.isVerbatim = !o.IsSet() && o.Alphabet+q.ToAlphabet == ""
		if (Name{Format: c.to}).IsBinaryTable() && out.IsTerminal {
			return fmt.Errorf("a .%s file is not text: write it with -o", c.to)
		}
		return c.run(ctx, in, out)
	})
	return err
}

func formatFor(o *Options, out *Output) format.Format {
	switch byName := out.name.Format; {
	case o.To != "" && !out.name.IsBinaryTable():
		return format.Format(o.To)
	case byName.CanWrite():
		return byName
	case out.IsTerminal:
		return format.Grid
	}
	return format.Line
}

type converter struct {
	session *Session
	request *ops.Convert
	to      format.Format
	counts  Tally

	unread     int64 // the records with written rules or drawings
	isVerbatim bool  // no option changes the puzzles

	out    *bufio.Writer
	writer *files.Writer
	csv    csvTable
}

func (c *converter) run(ctx context.Context, in *Inputs, out *Output) error {
	c.out = bufio.NewWriterSize(out.bytes, 1<<16)
	c.writer = files.NewWriter(c.out, string(c.to))
	c.writer.KeepFields = true
	progress := c.session.Progress("puzzles")
	defer progress.Stop()
	var shown int64
	pause := func() error {
		progress.Add(c.counts.Total() - shown)
		progress.SetShare(in.Read, in.Size)
		shown = c.counts.Total()
		return c.out.Flush()
	}
	err := in.Feed(ctx, Consumer{Record: c.convert, Pause: pause})
	keepsAll := c.to == format.FPuzzles || c.to == format.FPuzzlesJSON || c.to == format.SudokuPad
	if c.unread > 0 && !keepsAll {
		out.noteOnce(fmt.Sprintf("%s leaves out the written rules or drawings of %s",
			c.to, terminal.Plural(c.unread, "puzzle")))
	}
	return cmp.Or(c.writer.Close(), c.out.Flush(), err)
}

func (c *converter) convert(rec *ops.Record) error {
	c.request.Respell(rec)
	if rec.Unread() != "" {
		c.unread++
	}
	if rec.Ordinal == 0 && rec.Table != nil && (c.to == format.CSV || c.to == format.TSV) {
		c.csv = csvFor(rec.Table)
		if c.to == format.TSV {
			c.csv.delimiter = '\t'
		}
		c.out.Write(c.csv.appendHeader(nil, []string{"givens"})) // Flush reports any error
	}
	cause, err := rec.Err, c.csv.admit(rec)
	switch {
	case err != nil:
		return err
	case c.csv.table != nil:
		row := c.csv.appendRecord(c.out.AvailableBuffer(), rec, cmp.Or(rec.String(), ops.StatusInvalid))
		c.out.Write(append(row, '\n'))
	case cause == nil:
		err = c.write(rec)
	}
	if refusal, isRefused := errors.AsType[*codec.Error](err); isRefused {
		cause = refusal.Err
	}
	if cause == nil {
		c.counts["converted"]++
		return err
	}
	c.counts[ops.StatusInvalid]++
	reply := Invalid(cause)
	c.session.Report(rec, &reply)
	// Our own forms keep a result for each record. Another program's file must stay valid.
	switch c.to {
	case format.Line, format.Grid:
		c.out.WriteString(ops.StatusInvalid + "\n")
	case format.JSON:
		c.out.Write(append(ops.AppendJSON(nil, new(ops.Record), reply.Answer), '\n'))
	}
	return nil
}

// write keeps the columns of a Parquet file as they came, with their types, unless the
// options change the puzzle. Other formats start with columns of our own.
func (c *converter) write(rec *ops.Record) error {
	if c.to == parquet && c.isVerbatim && rec.Table != nil {
		return c.writer.WriteRow(&rec.Record)
	}
	return c.writer.Write(&rec.Record)
}

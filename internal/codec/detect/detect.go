// Package detect finds the records of a stream. It looks at the line where one may
// start, and at most a few lines on, and hands the line to one decoder. It does so
// for each record, since people paste several formats into one file.
package detect

import (
	"cmp"
	"errors"
	"io"
	"strings"

	"github.com/sudoku/sudoku/internal/codec"
	"github.com/sudoku/sudoku/internal/codec/grid"
	"github.com/sudoku/sudoku/internal/codec/line"
	"github.com/sudoku/sudoku/internal/codec/notation"
	"github.com/sudoku/sudoku/internal/codec/source"
	"github.com/sudoku/sudoku/internal/codec/table"
)

// ErrEmpty is the error of a stream with no puzzle in it, good or bad.
var ErrEmpty = errors.New("no puzzles found: the input is empty")

// Reader reads the records of a stream.
type Reader struct {
	codec.Input

	err error

	// inner, if set, reads a document that spans lines. It is left once it
	// returns codec.ErrNothing.
	inner  codec.Decoder
	table  *table.Decoder
	picked string // the format of the decoder that was picked last
	bulk   bulk

	// prose is the lines since the last record that seem no part of one. The first is to
	// blame if no puzzle ever comes, and the last may yet turn out to be a table's.
	prose []codec.Line

	// tagsLine is where any tags are that wait for their puzzle.
	tagsLine int

	// hasGap is set once a blank line has followed the last record.
	hasGap bool

	// recordWord is the first word of the last one-line record, as in "Puzzle 7 ..3.2".
	recordWord string

	// titleWord is the first word of the first title. Between one-line puzzles,
	// other prose is a bad record.
	titleWord string

	announced  announcement
	companions companions
}

func (r *Reader) lines() line.Decoder { return line.Decoder{Input: &r.Input} }
func (r *Reader) grids() grid.Decoder { return grid.Decoder{Input: &r.Input} }

// Read returns the next record, a *codec.Error for one that is bad, or io.EOF. Any
// other error ends the stream.
//
// The steps below all fill in this record, which is too large to return from each.
func (r *Reader) Read() (rec codec.Record, err error) {
	if r.err == nil {
		r.err = r.offerBulk(r.bulk)
	}
	if r.err != nil {
		return rec, r.err
	}
	r.bulk = bulk{}
	err = r.readWithCompanions(&rec)
	if err == io.EOF {
		r.err, err = io.EOF, r.atEnd()
	}
	if bad, isBad := err.(*codec.Error); isBad {
		return codec.Record{Line: bad.Line, Text: rec.Text, Table: rec.Table, Origin: rec.Origin}, err
	}
	if err != nil {
		r.err = err
		return codec.Record{}, err
	}
	r.bulk = r.bulkLike(&rec)
	return rec, nil
}

// atEnd returns what is left to say at the end of the stream.
func (r *Reader) atEnd() error {
	defer r.forgetAbove()
	switch {
	case r.Above.Tags.HasRules():
		return codec.ErrorAt(r.tagsLine, "these tags have no puzzle under them")
	case r.Records > 0:
		return cmp.Or(r.announced.check(r.Records, r.LineSize), io.EOF)
	case r.table != nil:
		return errors.New("no puzzles found: the table has a header and no rows")
	case len(r.prose) > 0:
		return notAPuzzle(r.prose[0])
	}
	return ErrEmpty
}

// scan reads the next record as it stands in the file.
func (r *Reader) scan(rec *codec.Record) error {
	for {
		err := r.step(rec)
		if err == codec.ErrNothing {
			*rec = codec.Record{}
			continue
		}
		if err == nil || codec.IsBadRecord(err) {
			r.Records++
			r.Source.Format = cmp.Or(r.Source.Format, r.picked)
			r.noteRuleInTitle(rec)
			r.forgetAbove()
		}
		return err
	}
}

// forgetAbove follows a record.
func (r *Reader) forgetAbove() {
	if len(r.prose) > 0 {
		r.noteRest(r.prose[0])
	}
	r.Above, r.prose, r.hasGap = codec.Preamble{}, nil, false
}

// step reads one line, and whatever else belongs to the record that it starts.
func (r *Reader) step(rec *codec.Record) (err error) {
	if r.MustDropLine {
		r.MustDropLine = false
		r.Source.DropLine()
	}
	if r.inner != nil {
		*rec, err = r.inner()
		if err == codec.ErrNothing {
			r.inner = nil
		}
		return err
	}
	r.Source.Begin()
	if r.Family == codec.Loose {
		r.picked = "loose"
		*rec, err = r.lines().ReadLoose()
		return err
	}
	l, err := r.NextLine()
	if err == source.ErrTooLong {
		return r.readLongLine(l, rec)
	}
	if err != nil {
		return err
	}
	err = r.dispatch(l, rec)
	if err != codec.ErrNothing {
		rec.Line, rec.Text = cmp.Or(rec.Line, l.Number), l.Raw
		if r.Source.LineNumber() != l.Number {
			rec.Text = r.TextSince(l.Start)
		}
	}
	return err
}

// readLongLine refuses a line past the limit, unless it is a document, whose records may be short.
func (r *Reader) readLongLine(l codec.Line, rec *codec.Record) error {
	const headBytes = 1024
	head := r.Source.Buffered()
	l.Text = source.Text(head[:min(len(head), headBytes)])
	if r.enterDocument(l) {
		return codec.ErrNothing
	}
	r.MustDropLine = true
	if r.table != nil {
		rec.Table = r.table.Table
	}
	return codec.At(l.Number, source.ErrTooLong)
}

// dispatch hands a line to the decoder for its kind.
func (r *Reader) dispatch(l codec.Line, rec *codec.Record) (err error) {
	if r.table == nil && r.GridSize == 9 {
		if plain, ok := r.grids().ReadPlain(l); ok {
			*rec = plain
			return nil
		}
	}
	text := strings.TrimSpace(l.Text)
	isBare := len(text) == 81 && notation.CellChars.Spans(text) && text[0] != '-'
	switch {
	case l.Raw == source.SheetBreak:
		r.table, r.LineSize, r.titleWord = nil, 0, ""
		r.forgetAbove()
	case r.table != nil && r.table.Holds(l):
		r.picked = tableFormat(r.table.Table)
		*rec, err = r.table.Read(l, r.isAside)
		return err
	case isBare && r.Reads(codec.Lines) && r.Column == "": // the commonest, which can be nothing else
		r.picked = "line"
		*rec, err = r.lines().ReadBare(l, text)
		return err
	case line.IsParted(text) && r.Reads(codec.Lines) && r.Column == "":
		r.picked = "line"
		return r.lines().RefuseParted(l, text)
	case text == "" && !strings.Contains(l.Text, "\t\t\t") && len(l.Text) != 9: // which may be empty rows
		r.readGap()
	case r.readTags(l, text):
	case r.Reads(codec.Tables) && r.startTable(l):
	case notation.IsComment(text):
		r.readComment(l)
	case r.enterDocument(l):
	default:
		*rec, err = r.readLineOrGrid(l, text)
		return err
	}
	return codec.ErrNothing
}

func (r *Reader) readLineOrGrid(l codec.Line, text string) (codec.Record, error) {
	r.companions.isFramed = r.companions.isFramed || strings.HasPrefix(text, "*---")
	r.picked = "grid"
	if r.Reads(codec.Grids) {
		if step := r.grids().StepOfSpaces(l); step > 0 {
			return r.grids().ReadSpaces(l, step)
		}
	}
	if r.Reads(codec.Lines) {
		if rec, err := r.lines().Read(l); err != codec.ErrNothing {
			r.picked, r.recordWord = "line", firstWord(text)
			if claimant := codec.Claimant(text); claimant != nil {
				r.picked = claimant.Name
			}
			return rec, err
		}
	}
	if r.Reads(codec.Grids) && r.grids().Starts(l) {
		r.Source.Return(l.Start)
		return r.grids().Read()
	}
	return codec.Record{}, r.readProse(l)
}

// enterDocument goes back to where a line starts a format that spans lines, if it does.
func (r *Reader) enterDocument(l codec.Line) bool {
	for _, f := range codec.Formats() {
		if f.Starts != nil && f.Starts(&r.Input, l) {
			r.Source.Return(l.Start)
			r.inner, r.picked = f.Open(&r.Input), f.Name
			r.LineSize, r.GridSize = 0, 0
			return true
		}
	}
	return false
}

package codec

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/codec/notation"
	"github.com/sudoku/sudoku/internal/codec/source"
	"github.com/sudoku/sudoku/internal/rule"
)

// ErrNothing is what a decoder returns for text that held no record.
var ErrNothing = errors.New("nothing")

// Error describes a record that could not be read. Reading can go on.
type Error struct {
	Line int
	Err  error
}

func (e *Error) Error() string { return fmt.Sprintf("line %d: %v", e.Line, e.Err) }

func (e *Error) Unwrap() error { return e.Err }

// At returns the *Error for a cause on a line, or nil for none.
func At(line int, cause error) error {
	if cause == nil {
		return nil
	}
	return &Error{Line: line, Err: cause}
}

// ErrorAt returns a new *Error for a line.
func ErrorAt(line int, format string, args ...any) error {
	return At(line, fmt.Errorf(format, args...))
}

// IsBadRecord reports whether err is an *Error.
func IsBadRecord(err error) bool {
	_, isBad := err.(*Error)
	return isBad
}

// Options are the user's choices, as format.Reader describes them.
type Options struct {
	Format   string
	Family   Family
	Column   string
	Ignore   []string
	Alphabet notation.Alphabet
	Warn     func(line int, text string)
}

// Input is a stream that is being read, and what its records so far have shown.
type Input struct {
	Options
	Source *source.Source

	Above    Preamble
	warnings int
	Records  int // good and bad
	LineSize int // the size of the last record if that was one line, else 0
	GridSize int // the size of the last record if that was a grid, else 0

	// Run is the last grids, with nothing between them, from the last that was surely a puzzle.
	// Step is how far apart their columns are, if they have spaces for blanks.
	Run struct{ FirstLine, NextLine, Step int }

	// MustDropLine asks for the rest of the present line to be passed over.
	MustDropLine bool

	// HeaderWidth counts the fields of a header over rows with a field for each cell.
	HeaderWidth int

	// Unchecked names the columns and keys that hold full grids, and are not read.
	Unchecked []string

	// Keys, the alphabet and the rules seldom change within a file.
	keys         map[string]Key
	lastAlphabet notation.Alphabet
	lastText     rule.Text
	lastRules    *sudoku.Rules
}

// Preamble is what the lines above a record say about it.
type Preamble struct {
	Title     string // from prose
	GridTitle string // from a comment, which is a title only over a grid
	Tags      Texts
	HasTags   bool
}

// Line is one line of the input.
type Line struct {
	Raw    string // as written
	Text   string // in ASCII as far as it can be
	Number int
	Start  source.Mark
	Row    *source.Row // what it stands for, in a container
}

// NextLine reads a line.
func (in *Input) NextLine() (Line, error) {
	l := Line{Start: in.Source.Mark(), Number: in.Source.LineNumber() + 1}
	raw, err := in.Source.Line()
	if err != nil {
		return l, err
	}
	l.Raw = source.Text(raw)
	l.Text = strings.TrimSuffix(notation.Fold(l.Raw), "\x1a") // DOS's end of file

	if strings.Contains(l.Text, "+00") && strings.Trim(l.Text, "0123456789.eE+-,; \t[]") == "" { // as NumPy writes
		l.Text = strings.ReplaceAll(strings.ToLower(l.Text), "e+00", "")
	}
	if strings.HasPrefix(l.Text, "|") && len(l.Text) > 60 {
		l.Text = strings.ReplaceAll(l.Text, ",", notation.ListMark)
	}
	l.Row = in.Source.Row(l.Number)
	if l.Row != nil {
		l.Raw = string(l.Row.AppendCSV(nil))
	}
	return l, nil
}

// NextFilledLine reads the next line that is not blank, or returns the zero Line.
func (in *Input) NextFilledLine() Line {
	for {
		l, err := in.NextLine()
		if err != nil {
			return Line{} // the error will be met again
		}
		if !notation.IsBlank(l.Text) {
			return l
		}
	}
}

// PeekLine returns what NextFilledLine would.
func (in *Input) PeekLine() Line {
	defer in.Source.Return(in.Source.Mark())
	return in.NextFilledLine()
}

// Delimiter returns what most likely parts the line's fields.
func (l *Line) Delimiter() byte {
	if l.Row != nil {
		return ','
	}
	return notation.DelimiterOf(l.Text)
}

// Fields returns the line's fields, and whether it ends inside quotes.
func (l *Line) Fields(delimiter byte) (fields []string, isOpen bool) {
	if l.Row == nil || len(l.Row.Values) == 0 {
		return notation.SplitFields(l.Raw, delimiter)
	}
	fields = make([]string, len(l.Row.Values))
	for i, value := range l.Row.Values {
		fields[i] = value.Text
	}
	return fields, false
}

// FinishLine notes that a record was one line, and says where a bad one is.
func (in *Input) FinishLine(l *Line, rec *Record, err error) error {
	in.GridSize, in.LineSize = 0, cmp.Or(rec.Puzzle.Size(), in.LineSize, 9)
	if err != nil {
		*rec = Record{}
	}
	return At(l.Number, err)
}

// Once returns the Decoder for a format in which read takes one record's lines.
func Once(in *Input, read func() (Record, error)) Decoder {
	isDone := false
	return func() (Record, error) {
		if isDone {
			return Record{}, ErrNothing
		}
		isDone = true
		start, number := in.Source.Mark(), in.Source.LineNumber()+1
		rec, err := read()
		rec.Line, rec.Text = cmp.Or(rec.Line, number), in.TextSince(start)
		return rec, err
	}
}

// TextSince returns the lines that have been read since a place, without the last end.
func (in *Input) TextSince(start source.Mark) string {
	return strings.TrimRight(source.Text(in.Source.Since(start)), "\r\n")
}

// Reads reports whether the formats of a family are looked for.
func (o *Options) Reads(f Family) bool {
	// CSV may also hold a grid, or be a list of puzzles without a header.
	return o.Family == AnyFamily || o.Family == f || o.Family == Tables && (f == Lines || f == Grids)
}

// Warnf tells the user about a line, unless enough has been told.
func (in *Input) Warnf(line int, format string, args ...any) {
	const most = 5
	if in.Warn == nil || in.warnings == most {
		return
	}
	in.warnings++
	if in.warnings == most {
		format += " (no more such notes follow)"
	}
	in.Warn(line, fmt.Sprintf(format, args...))
}

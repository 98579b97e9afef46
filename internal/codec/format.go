// Package codec is what the readers and writers of all formats share: the record,
// the input that they read it from, and the table of formats.
//
// Bytes become lines in package source. Package detect looks at a line and picks
// a decoder. The decoder finds the text of each part of a record, and
// [Input.Assemble] makes the record. A format's package adds it to the table with
// [Register], and package files imports those that every program reads.
package codec

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/codec/notation"
	"github.com/sudoku/sudoku/internal/codec/source"
)

// Format is all that is known about one format. It sets only the functions it needs.
type Format struct {
	Name   string
	Family Family
	Holds  Feature

	// Claims reports whether a text on one line is surely in the format, even if
	// damaged, and ReadText reads it. The text may be a line, a cell of a table or
	// a string in JSON.
	Claims   func(text string) bool
	ReadText func(in *Input, text string) (Record, error)

	// Starts reports whether a line opens several that are in the format, and Open
	// returns the decoder for them, which starts at that line.
	Starts func(in *Input, l Line) bool
	Open   func(in *Input) Decoder

	// ReadObject is given each JSON object that has Key, in strict JSON. It returns
	// ErrNothing if the object is not in the format.
	Key        string
	ReadObject func(in *Input, object []byte) (Record, error)

	// Container opens a binary file of rows.
	Container *source.Container

	// Append appends a record, given how many came before it. Footer follows the last.
	Append func(dst []byte, rec *Record, written int) ([]byte, error)
	Footer string

	// NewRowWriter takes the place of Append in a table.
	NewRowWriter func(io.Writer) RowWriter
}

// Decoder returns the next record, or ErrNothing once its part of the input is over.
type Decoder func() (Record, error)

// RowWriter writes a header and then rows. It may refuse one with [CannotHold].
type RowWriter interface {
	WriteRow(source.Row) error
	Close() error
}

// Family is the formats that are looked for when one of them is asked for.
type Family uint8

const (
	AnyFamily Family = iota
	Lines
	Grids
	Tables
	Documents
	XML
	Loose
)

// Feature is something about a puzzle that not every format can hold.
type Feature uint8

const (
	AnySize   Feature = 1 << iota
	AnyLayout         // regions, or other boxes
	AnyExtras
	AnyClues
	AnyCandidates

	AnyRules   = AnyLayout | AnyExtras | AnyClues
	Everything = AnySize | AnyRules | AnyCandidates
)

// CannotHold is the error of a writer for a record that has what it names.
type CannotHold string

func (e CannotHold) Error() string { return "cannot hold " + string(e) }

var (
	formats, claimants []*Format
	formatsByKey       = map[string][]*Format{}
)

// Register adds formats to the table. It is called from an init function.
func Register(added ...Format) {
	for _, f := range added {
		formats = append(formats, &f)
		if f.Claims != nil {
			claimants = append(claimants, &f)
		}
		if f.ReadObject != nil {
			formatsByKey[f.Key] = append(formatsByKey[f.Key], &f)
		}
		if f.Container != nil {
			f.Container.Name = f.Name
			source.Containers = append(source.Containers, f.Container)
		}
	}
}

// Formats returns the table, which must not be changed.
func Formats() []*Format { return formats }

// FormatsWithKey returns those whose objects have a key.
func FormatsWithKey(key string) []*Format { return formatsByKey[key] }

// Named returns the format with a name, or nil.
func Named(name string) *Format {
	return find(formats, func(f *Format) bool { return f.Name == name })
}

// Claimant returns the format that claims a text, or nil.
func Claimant(text string) *Format {
	if notation.CellChars.Spans(text) { // most texts, quickly
		return nil
	}
	return find(claimants, func(f *Format) bool { return f.Claims(text) })
}

func find(among []*Format, isWanted func(*Format) bool) *Format {
	if at := slices.IndexFunc(among, isWanted); at >= 0 {
		return among[at]
	}
	return nil
}

// Check returns an error for a record that is not whole, or that the format cannot hold.
func (f *Format) Check(rec *Record) error {
	rules, err := rec.Puzzle.ResolveRules()
	if err != nil {
		return err
	}
	for _, size := range []int{rec.Entries.Size(), rec.Marks.Size(), rec.Solution.Size()} {
		if size != 0 && size != rules.Size() {
			return fmt.Errorf("the puzzle is %d×%[1]d and another part of the record is %d×%[2]d", rules.Size(), size)
		}
	}
	if err := rec.Alphabet.Check(rules.Size()); err != nil {
		return err
	}
	switch text := rec.RuleText(); {
	case rules.Size() != 9 && f.Holds&AnySize == 0:
		return CannotHold(fmt.Sprintf("a %d×%[1]d puzzle", rules.Size()))
	case text.Box+text.Regions != "" && f.Holds&AnyLayout == 0:
		return CannotHold("regions or unusual boxes")
	case text.Extras != "" && f.Holds&AnyExtras == 0:
		return CannotHold("the rule " + text.Extras)
	case text.Clues != "" && f.Holds&AnyClues == 0:
		kind, _, _ := strings.Cut(text.Clues, "=")
		return CannotHold("the clue " + kind)
	case !rec.Puzzle.Candidates.IsZero() && f.Holds&AnyCandidates == 0:
		return CannotHold("a puzzle that is given as candidates")
	}
	return nil
}

// Package fpuzzles reads and writes the JSON of f-puzzles, and the links to f-puzzles
// and SudokuPad that hold it, packed by lz-string.
package fpuzzles

import (
	"errors"
	"fmt"
	"strings"

	"github.com/sudoku/sudoku/internal/codec"
	"github.com/sudoku/sudoku/internal/codec/clues"
	"github.com/sudoku/sudoku/internal/codec/lzstring"
	"github.com/sudoku/sudoku/internal/codec/notation"
)

func init() {
	codec.Register(
		codec.Format{
			Name: "fpuzzles", Family: codec.Lines, Holds: codec.Everything,
			Claims: isLink, ReadText: readLink, Append: appendLinkTo("https://www.f-puzzles.com/?load="),
			Starts: isTitle, Open: openTitle,
		},
		codec.Format{
			Name: "sudokupad", Family: codec.Lines, Holds: codec.Everything,
			Claims: isPadLink, ReadText: readPadLink, Append: appendLinkTo("https://sudokupad.app/fpuzzles"),
		},
		codec.Format{
			Name: "fpuzzles-json", Family: codec.Documents, Holds: codec.Everything,
			Key: "grid", ReadObject: readObject, Append: appendObject,
		},
	)
}

// maxUnpacked is the most characters that a link may unpack to. It is about what a
// record of plain JSON may have.
const maxUnpacked = 1 << 20

// packedStart is how every JSON object starts, once it is packed.
const packedStart = "N4I"

var packedChars = notation.SetOf(lzstring.Symbols + "% ")

// isBare tells packed JSON from a large grid that starts like it.
func isBare(text string) bool {
	const head = 24
	return len(text) >= head && strings.HasPrefix(text, packedStart) && packedChars.Spans(text[:head]) &&
		!notation.HasOneCase(text[:head]) && !strings.ContainsAny(text, "\t,;")
}

// pathOn returns the rest of a link to one of some sites.
func pathOn(text string, sites ...string) (path string, ok bool) {
	for _, site := range sites {
		if path, ok := clues.AfterMark(text, site); ok {
			return path, true
		}
	}
	return "", false
}

// isOnlyLink reports whether a text has no other word. A link that holds no puzzle may
// well be the source of one, beside it or in its title.
func isOnlyLink(text string) bool { return !strings.Contains(text, " ") }

func isLink(text string) bool {
	path, ok := pathOn(text, "f-puzzles.com/")
	return isBare(text) || ok && (strings.Contains(path, "load=") || strings.Contains(path, "id=") && isOnlyLink(text))
}

func readLink(in *codec.Input, text string) (codec.Record, error) {
	if isBare(text) {
		return readPacked(in, text)
	}
	_, packed, ok := strings.Cut(text, "load=")
	if !ok {
		return codec.Record{}, errors.New("the f-puzzles link holds only an ID: open it, and export the full link")
	}
	return readPacked(in, packed)
}

// padID returns what a link to SudokuPad names: its own ID for a puzzle, or the name of
// a format and then the puzzle.
func padID(text string) (id string, ok bool) {
	id, ok = pathOn(text, "sudokupad.app/", "app.crackingthecryptic.com/")
	if _, parameter, isParameter := strings.Cut(id, "puzzleid="); isParameter {
		id = parameter
	}
	if !ok {
		id = text
	}
	return strings.TrimPrefix(id, "sudoku/"), ok
}

// packedInID returns the packed JSON of f-puzzles in an ID, or "".
func packedInID(id string) string {
	for _, format := range [...]string{"fpuzzles", "fpuz"} {
		if strings.HasPrefix(id, format) && strings.HasPrefix(id[len(format):], packedStart) {
			return id[len(format):]
		}
	}
	return ""
}

func isPadLink(text string) bool {
	id, isOnSite := padID(text)
	if !isOnSite {
		return isBare(packedInID(id))
	}
	return packedInID(id) != "" || id != "" && isOnlyLink(text)
}

func readPadLink(in *codec.Input, text string) (codec.Record, error) {
	id, _ := padID(text)
	switch {
	case packedInID(id) != "":
		return readPacked(in, packedInID(id))
	case strings.HasPrefix(id, "scl"+packedStart), strings.HasPrefix(id, "ctc"+packedStart):
		return codec.Record{}, fmt.Errorf("SudokuPad's own format (%s) holds a picture and no rules: "+
			"only its fpuzzles links are read", id[:3])
	}
	return codec.Record{}, errors.New("the SudokuPad link holds only an ID: use one that starts sudokupad.app/fpuzzles")
}

// readPacked reads packed JSON, with anything after it. On its way through a link, a
// plus sign may have become a space.
func readPacked(in *codec.Input, text string) (codec.Record, error) {
	object, err := lzstring.Unpack(strings.ReplaceAll(clues.Value(text), " ", "+"), maxUnpacked)
	if err != nil {
		return codec.Record{}, fmt.Errorf("the f-puzzles link %w", err)
	}
	return read(in, []byte(object))
}

func appendLinkTo(site string) func([]byte, *codec.Record, int) ([]byte, error) {
	return func(dst []byte, rec *codec.Record, _ int) ([]byte, error) {
		object, err := write(rec)
		if err != nil {
			return nil, err
		}
		return append(dst, site+lzstring.Pack(string(object))+"\n"...), nil
	}
}

func appendObject(dst []byte, rec *codec.Record, _ int) ([]byte, error) {
	object, err := write(rec)
	return append(append(dst, object...), '\n'), err
}

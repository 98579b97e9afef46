// Package opensudoku reads and writes the XML of OpenSudoku and its forks.
package opensudoku

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/codec"
	"github.com/sudoku/sudoku/internal/codec/notation"
	"github.com/sudoku/sudoku/internal/codec/source"
)

func init() {
	codec.Register(codec.Format{
		Name: "opensudoku", Family: codec.XML, Starts: startsXML, Open: open,
		Append: appendOpenSudoku, Footer: "</folder>\n</opensudoku>\n",
	})
}

const (
	// ownFolder is the folder that we write, whose name is no title.
	ownFolder = "Sudoku"

	// savedGame starts a game with a value, notes and an "editable" flag for each cell.
	savedGame = "version: 1"
)

func startsXML(in *codec.Input, l codec.Line) bool {
	text := strings.TrimSpace(l.Text)
	isOpening := func(start string) bool { return strings.HasPrefix(text, start) }
	return in.Reads(codec.XML) && slices.ContainsFunc([]string{"<?xml", "<opensudoku", "<sudoku"}, isOpening)
}

type openSudoku struct {
	in       *codec.Input
	elements *source.Elements
	folder   string
	isLost   bool // in broken XML
}

func open(in *codec.Input) codec.Decoder {
	return (&openSudoku{in: in, elements: source.NewElements(in.Source)}).read
}

func (o *openSudoku) read() (codec.Record, error) {
	if o.isLost {
		o.isLost = false
		if err := o.elements.Resume("<game", "<sudoku", "<folder"); err != nil {
			return codec.Record{}, err
		}
	}
	for {
		start := o.in.Source.LineNumber() + 1
		token, err := o.elements.Token()
		e, _ := token.(xml.StartElement)
		if e.Name.Local == "name" {
			o.folder, err = o.elements.Text("")
		}
		o.noteRest(e)
		line := o.in.Source.LineNumber() + 1
		text, _ := token.(xml.CharData)
		switch syntax, isSyntax := errors.AsType[*xml.SyntaxError](err); {
		case isSyntax:
			o.isLost = true
			return codec.Record{}, codec.ErrorAt(start, "the XML is broken: %s", syntax.Msg)
		case err == io.EOF && o.in.Records == 0:
			return codec.Record{}, errors.New("no puzzles found: this XML has no <game data=…>, as OpenSudoku writes")
		case err == io.EOF:
			return codec.Record{}, err
		case err != nil:
			return codec.Record{}, fmt.Errorf("line %d: %w", line, err)
		case bytes.Contains(text, []byte(`"/>`)) || bytes.Contains(text, []byte(`" />`)):
			line -= bytes.Count(bytes.TrimLeft(text, " \t\n"), []byte("\n"))
			return codec.Record{}, codec.ErrorAt(line, "the XML is broken: a tag has lost its start")
		case e.Name.Local == "folder":
			o.folder = source.Attribute(e, "name")
		case e.Name.Local == "game", source.Attribute(e, "data") != "":
			rec, err := o.readGame(e)
			rec.Line = line
			return rec, codec.At(line, err)
		}
	}
}

// noteRest notes an element, or an attribute's value, that we do not write.
func (o *openSudoku) noteRest(e xml.StartElement) {
	isOurs := slices.Contains([]string{"", "opensudoku", "folder", "game"}, e.Name.Local)
	for _, a := range e.Attr {
		isRead := a.Name.Local == "data" || a.Name.Local == "note" || a.Name.Local == "version"
		isAsWeWrite := a.Value == "0" || a.Value == ownFolder || a.Name.Local == "state" && a.Value == "1"
		isOurs = isOurs && (isRead || isAsWeWrite)
	}
	if !isOurs {
		o.in.Source.NoteRest(fmt.Sprintf("what <%.40s> says", e.Name.Local))
	}
}

func (o *openSudoku) readGame(e xml.StartElement) (codec.Record, error) {
	f := codec.Texts{codec.Title: source.Attribute(e, "note")}
	if o.folder != ownFolder {
		f[codec.Title] = cmp.Or(f[codec.Title], strings.TrimSpace(o.folder))
	}
	data := strings.TrimSpace(source.Attribute(e, "data"))
	if !strings.HasPrefix(data, "version:") {
		f.Set(codec.Puzzle, data)
		return o.in.Assemble(&f)
	}
	game, err := readSave(data)
	if err != nil {
		return codec.Record{}, err
	}
	f[codec.Puzzle] = sudoku.MustGrid(game.Givens).String()
	rec, err := o.in.Assemble(&f)
	game.Fill(&rec)
	return rec, err
}

// fieldsPerCell is by the version of a saved game. A cell has its value and its marks,
// from version 4 its second marks, from 5 its colour, and last whether it is editable.
var fieldsPerCell = [...]int{1: 3, 2: 3, 3: 3, 4: 4, 5: 5}

func readSave(data string) (*codec.Game, error) {
	number := strings.TrimSpace(strings.TrimPrefix(data, "version:"))
	cells := strings.TrimLeft(number, "0123456789")
	number = strings.TrimSuffix(number, cells)
	version, _ := strconv.Atoi(number)
	if version < 1 || version >= len(fieldsPerCell) {
		return nil, fmt.Errorf("this game is saved in version %.9s, and versions 1 to %d are read",
			number, len(fieldsPerCell)-1)
	}
	width := fieldsPerCell[version]
	parts := strings.Split(strings.TrimSuffix(strings.TrimSpace(cells), "|"), "|")
	if len(parts) != width*81 {
		return nil, fmt.Errorf("the saved game has %s, and needs %d for each of 81 cells",
			notation.Plural(len(parts), "field"), width)
	}
	game := codec.NewGame(9)
	for cell := range 81 {
		own := parts[width*cell:][:width]
		value, editable := own[0], own[width-1]
		marks, ok := parseMarks(own[1:min(width-1, 3)], version)
		if !ok || len(value) != 1 || !notation.IsNumber(value) || editable != "0" && editable != "1" {
			return nil, notation.BadCell(cell, 9, strings.Join(own, "|"), "value|notes|editable")
		}
		game.Put(cell, int(value[0]-'0'), editable == "0")
		game.Marks[cell] = marks
	}
	return game, nil
}

// parseMarks reads a cell's notes: a list in version 1, and later a bit for each, from the lowest.
func parseMarks(notes []string, version int) (marks board.Digits, ok bool) {
	if version == 1 {
		marks, _ = notation.ParseMarks(strings.Map(notation.KeepDigit, notes[0]), 9)
		return marks, strings.Trim(notes[0], "123456789,-") == ""
	}
	for _, note := range notes {
		mask, err := strconv.ParseUint(note, 10, 9)
		if err != nil && note != "-" && note != "" {
			return 0, false
		}
		marks |= board.Digits(mask)
	}
	return marks, true
}

func appendOpenSudoku(dst []byte, rec *codec.Record, written int) ([]byte, error) {
	if written == 0 {
		dst = append(dst, xml.Header+`<opensudoku version="2">`+"\n"...)
		dst = append(dst, `<folder name="`+ownFolder+`" created="0">`+"\n"...)
	}
	dst = append(dst, `<game created="0" state="1" time="0" last_played="0" data="`+savedGame+"&#10;"...)
	givens, marks := rec.Givens().Digits(), board.SetsOf(rec.Marks)
	for cell, digit := range rec.State() {
		notes := ""
		if digit == 0 && marks != nil {
			for mark := range marks[cell].All() {
				notes += string(board.Symbol(mark)) + ","
			}
		}
		dst = fmt.Appendf(dst, "%d|%s|%d|", digit, cmp.Or(notes, "-"), notation.OneIf(givens[cell] == 0))
	}
	return fmt.Appendf(dst, "\" note=\"%s\"/>\n", source.EscapeXML(rec.Title)), nil
}

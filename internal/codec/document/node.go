package document

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/codec"
	"github.com/sudoku/sudoku/internal/codec/grid"
	"github.com/sudoku/sudoku/internal/codec/notation"
	"github.com/sudoku/sudoku/internal/codec/source"
	"github.com/sudoku/sudoku/internal/rule"
)

// node is a value: a word, a string, a list or an object.
type node struct {
	key   string // in the object around it
	text  string // of a word or a string, or of the grid that a list is
	json  string // of a list, in place of its items
	items []node
	line  int
	err   error // what is wrong with the grid that it is

	bracket     byte // that opens a list or an object
	isObject    bool
	isQuoted    bool
	isGrid      bool
	isMute      bool       // what is in it is no record: solutions, or the steps of one
	isOwnFormat bool       // it is another program's document, whose members are no fields
	part        codec.Part // that its key names
	says        codec.Key
	isPart      bool // the record has it
}

// maxItems is more than any list has that is a grid.
const maxItems = 1000

func (n *node) isScalar() bool { return n.bracket == 0 }

// isName reports whether a node is a word of source code, such as "new" or "array".
func (n *node) isName() bool {
	return n.isScalar() && !n.isQuoted && n.text != "" && notation.LetterChars.Has(rune(n.text[0])) &&
		n.value().Type == source.String
}

// fold replaces a list's items by their JSON, which takes far less memory, and returns
// how many values they were.
func (n *node) fold() (values int) {
	for i := range n.items {
		values += 1 + len(n.items[i].items)
	}
	n.json, n.items = string(n.AppendJSON(nil)), nil
	return values
}

// cells returns the scalars of a list as the cells of a grid.
func (n *node) cells() []string {
	cells := make([]string, 0, len(n.items))
	for i := range n.items {
		if item := &n.items[i]; item.isScalar() {
			cells = append(cells, notation.PlainCell(item.text))
		}
	}
	return cells
}

// findGrid notes whether a value is a grid, given any frame around it.
func (d *decoder) findGrid(n *node, around *frame) {
	switch {
	case n.says.IsIgnored, n.part == codec.Clues:
	case n.isScalar():
		n.isGrid = codec.HoldsGrid(n.text)
	case n.isObject, len(n.items) == 0, n.part == codec.Candidates, n.part == codec.Marks:
	case n.bracket == '(' && n.items[0].isGrid && !slices.ContainsFunc(n.items[1:], isGrid) && !n.items[0].isScalar():
		n.text, n.err, n.isGrid = n.items[0].text, n.items[0].err, true // as in array([…])
	case slices.ContainsFunc(n.items, isGrid) && !isRowsOf16(n.items):
	default:
		isWanted := around == nil || n.part == codec.Puzzle
		d.findGridInList(n, isWanted, around != nil && !around.isObject && around.bracket != '(')
	}
}

func isGrid(n node) bool { return n.isGrid }

// isRowsOf16 tells the rows of a 16×16 grid, some of which are like 4×4 puzzles, from a list of those.
func isRowsOf16(items []node) bool {
	isUnlike := func(n node) bool { return !n.isScalar() || len(n.text) != 16 }
	isLarge := func(n node) bool { return !n.isGrid }
	return len(items) == 16 && !slices.ContainsFunc(items, isUnlike) && slices.ContainsFunc(items, isLarge)
}

// findGridInList reads a list of rows or of cells. Where a puzzle is wanted, one of
// the wrong length is a grid too, and a bad one. In another list, it may be a row.
func (d *decoder) findGridInList(n *node, isWanted, mayBeRow bool) {
	grids := grid.Decoder{Input: d.in}
	areCells := func(cells []string) bool { return grids.AreCells(cells[:min(len(cells), board.MaxSize)]) }
	var rows [][]string
	for i := range n.items {
		if item := &n.items[i]; !item.isScalar() && !item.isObject {
			if cells := item.cells(); areCells(cells) {
				rows = append(rows, cells)
			}
		}
	}
	count := len(n.items)
	if mayBeRow && rows == nil && count <= board.MaxSize+1 && count != 16 && !n.items[0].isQuoted {
		return
	}
	cells := n.cells()
	_, isSquare := board.SizeOf(len(cells))
	switch {
	case len(rows) > maxItems, len(cells) > maxItems && isWanted:
		n.isGrid, n.err = true, fmt.Errorf("the array has more than %d items, and no grid has", maxItems)
	case len(rows) >= 2:
		n.setRows(rows)
	case len(rows) == 1 && len(rows[0]) == 16:
		n.isGrid, n.text = true, notation.JoinCells(rows[0])
	case len(cells) >= board.MinSize && d.isRowInString(&n.items[0]):
		for _, item := range n.items {
			packed := strings.Join(strings.FieldsFunc(notation.Fold(item.text), notation.GapChars.Has), "")
			rows = append(rows, strings.Split(packed, ""))
		}
		n.setRows(rows)
	case len(cells) > maxItems, !areCells(cells):
	case mayBeRow && fitsRow(cells):
	case isSquare || len(cells) > 70 || isWanted:
		n.isGrid, n.text = true, notation.JoinCells(cells)
	}
}

// fitsRow reports whether some cells may be one row, and are not a 4×4 puzzle.
func fitsRow(cells []string) bool {
	return len(cells) <= board.MaxSize+1 && (len(cells) != 16 || !notation.HasRepeat(notation.JoinCells(cells)))
}

func (d *decoder) isRowInString(n *node) bool {
	if !n.isQuoted || len(n.text) < board.MinSize || new(rule.Place).UnmarshalText([]byte(n.text)) == nil {
		return false
	}
	return grid.Decoder{Input: d.in}.SplitRow(codec.Line{Text: n.text}).IsRow()
}

func (n *node) setRows(rows [][]string) {
	n.isGrid, n.text = true, notation.JoinCells(slices.Concat(rows...))
	if at := slices.IndexFunc(rows, func(row []string) bool { return len(row) != len(rows) }); at >= 0 {
		n.err = fmt.Errorf("the array has %s, and row %d has %s",
			notation.Plural(len(rows), "row"), at+1, notation.Plural(len(rows[at]), "cell"))
	}
}

// partText returns a member as the text of the part that its key names.
func (n *node) partText() string {
	switch {
	case n.isScalar() && !n.isQuoted && notation.PlainCell(n.text) == "": // null
		return ""
	case n.isScalar():
		return n.text
	case n.part == codec.Candidates || n.part == codec.Marks:
		return notation.JoinWords(n.candidates())
	case n.part == codec.Rules && !n.isObject && len(n.cells()) == len(n.items):
		return strings.Join(n.cells(), ",")
	case n.says.IsRule() && !n.isGrid:
		return n.value().Text
	}
	return n.text
}

// candidates returns a word for each item of a list: its own, or that for its numbers.
func (n *node) candidates() (words []string) {
	for _, item := range n.items {
		if item.isScalar() {
			words = append(words, notation.PlainCell(item.text))
		} else if !item.isObject {
			words = append(words, notation.SymbolsOf(item.cells()))
		}
	}
	return words
}

// value returns a node with its type. Python's words become those of JSON.
func (n *node) value() source.Value {
	switch {
	case !n.isScalar():
		return source.Value{Type: source.JSON, Text: string(n.AppendJSON(nil))}
	case n.isQuoted:
	case n.text == "null", n.text == "None", n.text == "NaN":
		return source.Value{Type: source.Null}
	case strings.EqualFold(n.text, "true"), strings.EqualFold(n.text, "false"):
		return source.Value{Type: source.Bool, Text: strings.ToLower(n.text)}
	case json.Valid([]byte(n.text)):
		return source.Value{Type: source.Number, Text: n.text}
	}
	return source.Value{Text: n.text}
}

// AppendJSON appends the value in strict JSON.
func (n *node) AppendJSON(dst []byte) []byte {
	if n.isScalar() {
		return n.value().AppendJSON(dst)
	}
	if n.json != "" {
		return append(dst, n.json...)
	}
	brackets := "[]"
	if n.isObject || n.bracket == '{' && len(n.items) == 0 {
		brackets = "{}"
	}
	dst = append(dst, brackets[0])
	for i := range n.items {
		if i > 0 {
			dst = append(dst, ',')
		}
		if n.isObject {
			dst = append(source.AppendQuoted(dst, n.items[i].key), ':')
		}
		dst = n.items[i].AppendJSON(dst)
	}
	return append(dst, brackets[1])
}

// Fields returns the members of an object.
func (n *node) Fields() (fields []codec.Field) {
	if !n.isObject || n.isOwnFormat {
		return nil
	}
	for _, member := range n.items {
		fields = append(fields, codec.Field{Name: member.key, Value: member.value(), IsPart: member.isPart})
	}
	return fields
}

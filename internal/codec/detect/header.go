package detect

import (
	"cmp"
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/codec"
	"github.com/sudoku/sudoku/internal/codec/document"
	"github.com/sudoku/sudoku/internal/codec/notation"
	"github.com/sudoku/sudoku/internal/codec/table"
)

// maxHeader is the length of the longest line that may be a header.
const maxHeader = 1 << 16

// startTable reports whether a line is the header of a table, and if it is the
// first row of one, goes back to it.
func (r *Reader) startTable(l codec.Line) bool {
	isAmongPuzzles := r.Records > 0 && r.table == nil && (r.LineSize != 0 || !strings.ContainsAny(l.Text, ",;\t"))
	if isAmongPuzzles || len(l.Text) > maxHeader {
		return false
	}
	text := strings.TrimSpace(l.Text)
	if l.Row == nil && (document.Starts(text) && !strings.Contains(text, `="`) || codec.Claimant(text) != nil) {
		return false
	}
	end := r.Source.Mark()
	names, delimiter := r.wholeRow(&l)
	isTable := true
	switch {
	case l.Row != nil && l.Row.IsHeader:
		_, row := r.peekRow(1, delimiter)
		head := codec.Table{Header: l.Raw, Names: names, Delimiter: delimiter, IsStrict: true, Native: l.Row.Native}
		r.open(&head, row)
	case slices.ContainsFunc(names, codec.HoldsGrid):
		isTable = r.startUnnamedTable(l, names, delimiter)
	default:
		isTable = r.startNamedTable(l, names, delimiter)
	}
	if !isTable {
		r.Source.Return(end)
	}
	return isTable
}

// wholeRow returns the fields of the row that starts with a line, which becomes all its lines.
func (r *Reader) wholeRow(l *codec.Line) (row []string, delimiter byte) {
	delimiter = l.Delimiter()
	row, isOpen := l.Fields(delimiter)
	if !isOpen {
		return row, delimiter
	}
	if _, err := table.CompleteRow(&r.Input, l, delimiter, 1); err == nil {
		l.Raw = r.TextSince(l.Start)
		l.Text = notation.Fold(l.Raw)
		delimiter = l.Delimiter()
		row, _ = l.Fields(delimiter)
	}
	return row, delimiter
}

// peekRow returns the first line of a row ahead, counted from 1, and its fields.
func (r *Reader) peekRow(ahead int, delimiter byte) (l codec.Line, row []string) {
	defer r.Source.Return(r.Source.Mark())
	for range ahead {
		l = r.NextFilledLine()
		row, _ = table.CompleteRow(&r.Input, &l, delimiter, 1)
	}
	return l, row
}

func hasPuzzle(row []string) bool {
	return slices.ContainsFunc(row, func(text string) bool {
		packed, _ := notation.SplitCells(text)
		return codec.HoldsGrid(text) && (packed == "" || codec.IsOpen(packed))
	})
}

// open starts a table at its first row. If that shows no puzzle, and no name says where
// they are, it may be damaged, and the columns are found by the second.
func (r *Reader) open(t *codec.Table, row []string) {
	if len(row) > 1 && !hasPuzzle(row) && !slices.ContainsFunc(t.Names, r.NamesPuzzle) {
		if _, second := r.peekRow(2, t.Delimiter); len(second) == len(row) && hasPuzzle(second) {
			row = second
		}
	}
	r.table = table.New(&r.Input, t, row)
}

// startNamedTable starts a table at a header that names a column of puzzles.
func (r *Reader) startNamedTable(l codec.Line, names []string, delimiter byte) bool {
	names[0] = cmp.Or(strings.TrimLeft(names[0], "# "), names[0]) // as NumPy writes a header
	at := slices.IndexFunc(names, r.NamesPuzzle)
	if at < 0 {
		return false
	}
	// "Sudoku" is also a title, so the next line must agree.
	next, row := r.peekRow(1, delimiter)
	if !r.isHeader(l, next, names, row, delimiter) {
		return false
	}
	hasRowNames := len(row) == len(names)+1 && !notation.IsBlank(row[len(names)]) &&
		!codec.HoldsGrid(row[at]) && codec.HoldsGrid(row[at+1])
	if hasRowNames { // R gives them no heading
		l.Raw, names = string(delimiter)+l.Raw, append([]string{""}, names...)
	}
	r.open(&codec.Table{Header: l.Raw, Names: names, Delimiter: delimiter}, row)
	return true
}

// isHeader judges a line that names a column of puzzles, by the line under it.
func (r *Reader) isHeader(l, next codec.Line, names, row []string, delimiter byte) bool {
	hasGrid := slices.ContainsFunc(row, codec.HoldsGrid)
	if len(names) == 1 {
		return hasGrid && len(row) == 1 && len(strings.Fields(next.Text)) == 1 && next.Delimiter() == delimiter &&
			!notation.IsComment(l.Text) && !notation.IsComment(next.Text)
	}
	if hasGrid {
		return len(row) > 1
	}
	// The first row may have lost its puzzle, so it takes more to rule a table out.
	isTitle := len(filled(names)) == 1 || slices.ContainsFunc(row, r.NamesPuzzle)
	isOverGrid := r.grids().SplitRow(next).IsRow() && len(row) != len(names)
	isOverText := next.Number != 0 && !notation.IsComment(next.Text) && len(row) == 1
	if isOverText && len(filled(names)) > 1 { // or it is a row that was cut short
		_, second := r.peekRow(2, delimiter)
		isOverText = len(second) != len(names) || !slices.ContainsFunc(second, codec.HoldsGrid)
	}
	return !notation.IsComment(l.Text) && !isTitle && !isOverGrid && !isOverText
}

func filled(fields []string) []string {
	return slices.DeleteFunc(slices.Clone(fields), notation.IsBlank)
}

// startUnnamedTable starts a table at its first row that has a grid. The lines just above
// that are like it are rows that have lost theirs. Above those may be a header, though it
// has no name that we know.
func (r *Reader) startUnnamedTable(l codec.Line, row []string, delimiter byte) bool {
	if r.table != nil || notation.IsComment(l.Text) || len(row) == 1 && r.Column == "" || notation.IsBorder(l.Text) {
		return false
	}
	if r.wouldSplitCode(l.Text, delimiter) {
		return false
	}
	t := &codec.Table{Names: make([]string, len(row)), Delimiter: delimiter}
	first := len(r.prose) // of the lines that are rows
	for first > 0 && isLikeRow(r.prose[first-1], row, delimiter) {
		first--
	}
	top := first // of the lines that are the table's
	if first > 0 {
		above := r.prose[first-1]
		names, _ := above.Fields(delimiter)
		if len(names) == len(row) || len(names) == len(row)-1 && len(names) > 1 && notation.IsBlank(row[len(names)]) {
			t.Header, t.Names = above.Raw, names
			top--
		}
	}
	if t.Header == "" && r.Column == "" && strings.Contains(l.Text, "=") {
		return false // a rating or a tag, and no column
	}
	r.Source.Return(l.Start)
	r.open(t, row)
	r.readAgain(slices.Clone(r.prose[first:]))
	if first < len(r.prose) && r.prose[first].Number == r.announced.line {
		r.announced = announcement{} // it was a row's number
	}
	r.prose = r.prose[:top]
	return true
}

// wouldSplitCode reports whether a delimiter is a part of some word that is a puzzle only
// with it, as the commas of a killer's Solo ID are.
func (r *Reader) wouldSplitCode(text string, delimiter byte) bool {
	return slices.ContainsFunc(strings.Fields(text), func(word string) bool {
		start, _, isSplit := strings.Cut(word, string(delimiter))
		return isSplit && r.TryCode(word) != nil && r.TryCode(start) == nil
	})
}

// isLikeRow reports whether a line has a number where a row has one, or one of its texts.
func isLikeRow(l codec.Line, row []string, delimiter byte) bool {
	fields, isOpen := l.Fields(delimiter)
	isNumbered := len(filled(fields)) > 1 && notation.IsSequence(filled(fields)) // as pandas heads columns
	if isOpen || len(fields) < 2 || len(fields) > len(row) || isNumbered {
		return false
	}
	for i, text := range fields {
		if text != "" && text == row[i] || notation.IsNumber(text) && notation.IsNumber(row[i]) {
			return true
		}
	}
	return false
}

// readAgain has the table read some lines that were taken for prose.
func (r *Reader) readAgain(lines []codec.Line) {
	r.picked = tableFormat(r.table.Table)
	r.inner = func() (codec.Record, error) {
		if len(lines) == 0 {
			return codec.Record{}, codec.ErrNothing
		}
		l := lines[0]
		lines = lines[1:]
		rec, err := r.table.Read(l, func(codec.Line) bool { return false })
		rec.Line, rec.Text = l.Number, l.Raw
		return rec, err
	}
}

// isAside reports whether a line in a table is no row of it.
func (r *Reader) isAside(l codec.Line) bool {
	text := strings.Trim(l.Text, " \t,;\"")
	switch {
	case text == "":
	case notation.IsComment(text):
		r.readComment(l)
	case notation.IsMarkup(text), notation.IsReport(text):
		r.noteRest(l)
	case r.startTable(l):
		r.Source.NoteRest("a second table")
	default:
		return false
	}
	return true
}

// tableFormat names the format of a table.
func tableFormat(t *codec.Table) string {
	switch {
	case len(t.Names) == 1 && t.Header == "":
		return "line"
	case t.Delimiter == '\t':
		return "tsv"
	}
	return "csv"
}

package stream

import (
	"cmp"
	"fmt"
	"slices"
	"sync"

	"github.com/sudoku/sudoku/format"
	"github.com/sudoku/sudoku/internal/base/terminal"
	"github.com/sudoku/sudoku/internal/codec"
	"github.com/sudoku/sudoku/internal/codec/notation"
	"github.com/sudoku/sudoku/internal/codec/source"
	"github.com/sudoku/sudoku/internal/ops"
)

// The forms that --to chooses between.
const (
	ToLine = "line"
	ToGrid = "grid"
	ToCSV  = "csv"
	ToJSON = "json"
)

// Renderer writes replies in one form.
type Renderer struct {
	Form    string
	Palette terminal.Palette

	out     *Output
	columns []string // the command's own, after puzzle, status and solution
	csv     csvTable
	carried []string // the last columns: what a record that is no row came with
	isAsked bool     // the form was not chosen for the user

	noteOtherSolution func() // on any thread
}

// NewRenderer returns a renderer for a form, or if that is empty for the form
// that suits out.
func NewRenderer(form string, columns []string, out *Output) Renderer {
	w := Renderer{Form: form, Palette: out.Palette, out: out, columns: columns, csv: csvFor(nil)}
	w.isAsked = form != ""
	w.noteOtherSolution = sync.OnceFunc(func() {
		out.session.Console.Printf("sudoku: the table leaves out a record's own solution; --to json keeps it")
	})
	if out.IsTerminal {
		w.Form = cmp.Or(form, ToGrid)
	}
	if w.Form == ToGrid { // it has colours, and none of the input's words
		out.Trust()
	}
	w.Form = cmp.Or(w.Form, ToLine)
	return w
}

// Follow is called for each record in turn, before any header is written. The first
// gives a table its columns: it keeps those of a row, and carries a title or keys.
func (w *Renderer) Follow(rec *ops.Record) error {
	if rec.Ordinal == 0 && rec.Table != nil && !w.isAsked && w.out.name.Format == format.CSV {
		w.out.noteOnce("the output is bare lines; --to csv would keep the table's columns")
	}
	if w.Form != ToCSV {
		return nil
	}
	if rec.Ordinal == 0 {
		w.csv, w.carried = csvFor(rec.Table), nil
	}
	if rec.Table != nil && w.csv.table != nil {
		return w.csv.admit(rec)
	}
	if w.out.rows != nil && rec.Fields() != nil { // its keys become the first columns
		return nil
	}
	for _, f := range carriedFields(rec) {
		switch {
		case slices.Contains(w.carried, f.Name):
		case rec.Ordinal == 0:
			w.carried = append(w.carried, f.Name)
		case len(w.out.notes) < MaxMessages:
			w.out.noteOnce(fmt.Sprintf("the first record has no %.40q, so the table leaves it out; "+
				"--to json keeps it", f.Name))
		}
	}
	return nil
}

func (w *Renderer) addedNames() []string {
	return slices.Concat([]string{"status", "solution"}, w.columns, w.carried)
}

// AppendHeader appends what comes before the first reply.
func (w *Renderer) AppendHeader(dst []byte) []byte {
	switch {
	case w.Form != ToCSV:
		return dst
	case w.out.rows != nil:
		w.out.rows.header = append(w.csv.names(), w.addedNames()...)
		return dst
	}
	return w.csv.appendHeader(dst, w.addedNames())
}

// AppendReply appends the text of a reply, with its line end.
func (w *Renderer) AppendReply(dst []byte, rec *ops.Record, r *Reply) []byte {
	switch solution := r.Head().Solution; {
	case w.Form == ToJSON:
		dst = appendJSON(dst, rec, r.Answer)
	case w.Form == ToCSV:
		dst = w.appendRow(dst, rec, r)
	case w.Form == ToGrid && r.Grid != nil:
		dst = append(dst, r.Grid(w.Palette)...)
	case r.Line != "":
		dst = append(dst, r.Line...)
	case solution.IsZero():
		dst = append(dst, r.Head().Status...)
	case w.Form == ToGrid:
		dst = append(dst, DrawGrid(rec, solution, w.Palette, nil)...)
	default:
		dst = rec.AppendGrid(dst, solution)
	}
	return append(dst, '\n')
}

func (w *Renderer) appendRow(dst []byte, rec *ops.Record, r *Reply) []byte {
	head := r.Head()
	status, solution := head.Status, rec.Alphabet.Text(head.Solution)
	if r.RepeatsSolution && rec.Table != nil {
		solution = ""
	}
	more := w.moreFields(rec, r.Answer)
	if w.out.rows != nil {
		added := []codec.Field{codec.TextField("status", status), codec.TextField("solution", solution)}
		return w.out.rows.appendTicket(dst, rec.Record, append(added, more...))
	}
	if rec.Table == nil && rec.Origin != nil && hasOtherSolution(rec, head.Solution) {
		w.noteOtherSolution()
	}
	texts := append(make([]string, 0, 16), status, solution)
	for i, f := range more {
		if i >= len(w.columns) && f.Type == source.String {
			f.Text = notation.Guard(f.Text)
		}
		texts = append(texts, f.Text)
	}
	return w.csv.appendRecord(dst, rec, texts...)
}

// moreFields returns the command's own columns, and then those that are carried.
func (w *Renderer) moreFields(rec *ops.Record, a ops.Answer) []codec.Field {
	fields := nullFields(w.columns)
	if len(fields) > 0 {
		ops.EachCell(a, func(column string, value any) {
			if i := slices.Index(w.columns, column); i >= 0 {
				fields[i] = fieldOf(column, value)
			}
		})
	}
	if w.carried == nil {
		return fields
	}
	carried := nullFields(w.carried)
	for _, f := range carriedFields(rec) {
		if i := slices.Index(w.carried, f.Name); i >= 0 {
			carried[i] = f
		}
	}
	return append(fields, carried...)
}

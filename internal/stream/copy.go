package stream

import (
	"bufio"
	"cmp"
	"strings"

	"github.com/sudoku/sudoku/format"
	"github.com/sudoku/sudoku/internal/codec/files"
	"github.com/sudoku/sudoku/internal/ops"
)

// Copier writes records as they came, for a command that only chooses among them.
// Where the output's name promises a format, it writes their fields in that.
type Copier struct {
	output *Output
	out    *bufio.Writer
	header string        // of the table whose rows are being written
	rows   *files.Writer // for the promised format
	begun  bool
	err    error
}

// NewCopier returns a Copier for the output of [Session.Transform].
func NewCopier(out *Output) *Copier {
	c := &Copier{output: out, out: bufio.NewWriterSize(out.bytes, 1<<16)}
	out.keepsArray = true
	if out.guard != nil {
		out.guard.mayDrop = true
	}
	return c
}

// Pass takes each good record in turn, and writes it if it is wanted. It leaves any
// error for Flush to report.
func (c *Copier) Pass(rec *ops.Record, isWanted bool) {
	if !c.begun {
		c.begin(rec)
	}
	switch {
	case c.rows == nil:
		c.passText(rec, isWanted)
	case !isWanted || c.err != nil:
	case rec.Fields() == nil && c.output.name.Format != format.JSON:
		c.err = c.rows.Write(&rec.Record)
	default:
		c.err = c.rows.WriteRow(&rec.Record)
	}
}

func (c *Copier) begin(first *ops.Record) {
	c.begun = true
	to := c.output.name.Promise()
	if to == "" || to == format.CSV && first.Table != nil {
		return
	}
	c.rows = files.NewWriter(c.out, string(to))
	c.output.closers = append(c.output.closers, func() error { return cmp.Or(c.rows.Close(), c.Flush()) })
}

func (c *Copier) passText(rec *ops.Record, isWanted bool) {
	if rec.Table != nil && rec.Table.Header != "" && rec.Table.Header != c.header {
		c.header = rec.Table.Header
		c.out.WriteString(c.header + "\n")
	}
	if !isWanted {
		return
	}
	text := rec.Text
	if text == "" {
		text = rec.String()
		if len(carriedFields(rec)) > 0 || !rec.Solution.IsZero() {
			c.output.noteOnce("the output is bare lines; -o FILE.json would keep the rest of each record")
		}
	}
	c.out.WriteString(text)
	if rec.Table == nil && strings.Contains(text, "\n") {
		c.out.WriteByte('\n') // a blank line keeps grids apart
	}
	c.out.WriteByte('\n')
}

// Flush sends on what has been written.
func (c *Copier) Flush() error { return cmp.Or(c.err, c.out.Flush()) }

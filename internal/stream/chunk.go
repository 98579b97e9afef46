package stream

import (
	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/base/halt"
	"github.com/sudoku/sudoku/internal/codec"
	"github.com/sudoku/sudoku/internal/codec/source"
	"github.com/sudoku/sudoku/internal/ops"
	"github.com/sudoku/sudoku/internal/solve/engine"
)

// chunk is some consecutive records, and then their answers. Bare 9×9 lines
// exist only in its block, so that nothing is built or allocated for them.
type chunk struct {
	len       int
	spans     []span
	records   []ops.Record
	block     engine.Block
	rows      rows
	textBytes int // of the records, as they were written

	text     []byte
	messages []message
	counts   []statusCount
	exit     int
}

// span is a run of bare lines, or one record.
type span struct {
	inBlock int // how many of the block's puzzles it has

	file   string
	line   int // of the first bare line
	record int // the index in records, or -1 for bare lines

	// For lines with fields, which are kept in the chunk's rows.
	hasRows  bool
	firstRow int
	table    *codec.Table
}

type message struct {
	file string
	line int
	text string
}

type statusCount struct {
	status string
	count  int64
}

func (c *chunk) reset() {
	clear(c.records)
	c.block.Reset()
	c.rows.reset()
	c.len, c.textBytes, c.exit = 0, 0, ExitOK
	c.spans, c.records = c.spans[:0], c.records[:0]
	c.text, c.messages, c.counts = c.text[:0], c.messages[:0], c.counts[:0]
}

// weight measures the chunk's memory in bare lines.
func (c *chunk) weight() int {
	return max(c.len+(recordWeight-1)*len(c.records), c.textBytes/bytesPerWeight)
}

func (c *chunk) addLines(text []byte, file string, line int) (lines, bytes int) {
	lines, bytes = c.block.AddLines(text, chunkRecords-c.len)
	if lines > 0 {
		c.spans = append(c.spans, span{inBlock: lines, file: file, line: line, record: -1})
		c.len += lines
	}
	return lines, bytes
}

func (c *chunk) addRows(text []byte, layout *source.Layout, sp span) (lines, bytes int) {
	sp.record, sp.hasRows, sp.firstRow = -1, true, len(c.rows.places)
	sp.inBlock, bytes = c.rows.add(&c.block, text, layout, chunkRecords-c.len)
	if sp.inBlock > 0 {
		c.spans = append(c.spans, sp)
		c.len += sp.inBlock
	}
	return sp.inBlock, bytes
}

func (c *chunk) addRecord(rec *ops.Record, useLanes bool) {
	sp := span{record: len(c.records)}
	if useLanes && rec.Err == nil && rec.Puzzle.IsClassic9() {
		var cells [81]byte
		_, _ = rec.Puzzle.Givens.AppendText(cells[:0])
		c.block.Add(&cells)
		sp.inBlock = 1
	}
	c.spans, c.records = append(c.spans, sp), append(c.records, *rec)
	c.len, c.textBytes = c.len+1, c.textBytes+len(rec.Text)
}

// answer fills in the text, messages, counts and exit status.
func (c *chunk) answer(r *runner) {
	if c.block.Len() > 0 && r.ctx.Err() == nil {
		c.block.Try(r.job.Lanes.Limit)
	}
	next := 0 // in the block
	for _, sp := range c.spans {
		switch {
		case r.ctx.Err() != nil:
			return
		case sp.record < 0:
			c.answerLines(r, sp, next)
		case sp.inBlock == 0:
			c.answerRecord(r, &c.records[sp.record], -1)
		default:
			c.answerRecord(r, &c.records[sp.record], next)
		}
		next += sp.inBlock
	}
}

func (c *chunk) answerLines(r *runner, sp span, first int) {
	shortcut := r.job.Lanes.AppendLines
	var rec *ops.Record
	end := first + sp.inBlock
	agreed := end // the shortcut stops before a solution that is not the kernel's
	if sp.hasRows && r.job.Lanes.UsesSolutions {
		agreed = first
	}
	for i := first; i < end; {
		if agreed <= i {
			agreed = i + c.rows.agreeing(&c.block, sp.firstRow+i-first, i, end)
		}
		if shortcut != nil && r.renderer.Form == ToLine && i < agreed && c.block.Settled(i) {
			if text, n, status, exit := shortcut(c.text, &c.block, i, agreed); n > 0 {
				c.text = text
				c.count(status, exit, n)
				i += n
				continue
			}
		}
		if rec == nil {
			rec = &ops.Record{File: sp.file}
		}
		puzzle := sudoku.Puzzle{Givens: gridOfLine(c.block.Puzzle(i))}
		rec.Record = codec.Record{Puzzle: puzzle, Line: sp.line + i - first}
		if sp.hasRows {
			rec.Table = sp.table
			rec.Text, rec.Solution = c.rows.at(sp.firstRow + i - first)
		}
		c.answerRecord(r, rec, i)
		i++
	}
}

// answerRecord takes the record's place in the block, or -1.
func (c *chunk) answerRecord(r *runner, rec *ops.Record, inBlock int) {
	ctx, cancel := halt.After(r.ctx, r.timeout)
	defer cancel()
	var reply Reply
	switch {
	case rec.Err != nil:
		reply = Invalid(rec.Err)
	case inBlock < 0 || !c.block.Settled(inBlock):
		reply = r.job.Answer(ctx, rec)
	case c.block.Count(inBlock) == 1:
		reply = r.job.Lanes.Answer(ctx, rec, 1, gridOfLine(c.block.Solution(inBlock)))
	default:
		reply = r.job.Lanes.Answer(ctx, rec, c.block.Count(inBlock), sudoku.Grid{})
	}
	c.text = r.renderer.AppendReply(c.text, rec, &reply)
	head := reply.Head()
	c.count(head.Status, reply.Exit, 1)
	if text := head.MessageFor(rec); text != "" {
		c.messages = append(c.messages, message{rec.File, rec.Line, text})
	}
}

func (c *chunk) count(status string, exit, n int) {
	c.exit = max(c.exit, exit)
	for i := range c.counts {
		if c.counts[i].status == status {
			c.counts[i].count += int64(n)
			return
		}
	}
	c.counts = append(c.counts, statusCount{status, int64(n)})
}

// gridOfLine converts a line of a block, which has been validated.
func gridOfLine(cells *[81]byte) (g sudoku.Grid) {
	_ = g.UnmarshalText(cells[:])
	return g
}

// Package document reads and writes JSON, and reads the array literals of source code.
package document

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/codec"
	"github.com/sudoku/sudoku/internal/codec/grid"
	"github.com/sudoku/sudoku/internal/codec/notation"
	"github.com/sudoku/sudoku/internal/codec/source"
)

func init() {
	codec.Register(
		codec.Format{
			Name: "json", Family: codec.Documents, Holds: codec.Everything,
			Starts: startsAt, Open: open, Append: appendJSON,
		},
		codec.Format{Name: "array", Family: codec.Documents, Holds: codec.AnySize, Append: appendArray},
	)
}

func startsAt(in *codec.Input, l codec.Line) bool {
	text := strings.TrimSpace(l.Text)
	return in.Reads(codec.Documents) && Starts(text) &&
		!(in.Reads(codec.Grids) && len(text) < 200 && grid.IsBracketedRow(text))
}

// Starts reports whether a line opens JSON, or an array in source code.
func Starts(text string) bool {
	at := strings.IndexAny(text, "[{")
	if at < 0 {
		return strings.HasPrefix(text, "((")
	}
	before := strings.TrimSpace(text[:at])
	if before == "" {
		return text[at] == '{' || !isTag(text[at+1:])
	}
	if len(before) > 60 || notation.HasGridWord(before) {
		return false
	}
	_, value, _ := strings.Cut(text, "=")
	value = strings.TrimSpace(value)
	isAssigned := strings.ContainsAny(value, "[{") && !notation.DigitChars.Has(rune(value[0]))
	isCall := strings.HasSuffix(before, "array(") || strings.HasSuffix(before, "tensor(") || before == "ipuz("
	return isCall || isAssigned && !strings.Contains(before, "://")
}

// isTag knows what follows the bracket in [code], [Puzzle], [url=…] and R's [1].
func isTag(text string) bool {
	tag, _, isClosed := strings.Cut(text, "]")
	return isClosed && tag != "" && !strings.ContainsAny(tag[:1], "[{(\"' ") &&
		!strings.Contains(tag, ",") && strings.Count(tag, " ") < 3
}

// decoder builds a tree of the values that it reads. When an item of a list turns out
// to be a record, it is handed over and dropped, so that the list may have any length.
type decoder struct {
	in    *codec.Input
	lexer lexer
	stack []frame
	items []node // of all the open frames
	tasks []task // the records that are ready
	last  byte   // the kind of the last token but for line ends

	start   source.Mark // of the outermost bracket
	atStart bool        // of its line
	isDone  bool
	fault   error // that ended it, to follow the tasks

	// What is held of lists that are too long to stay in the Source.
	values, released int
}

// frame is an open bracket.
type frame struct {
	node
	first     int    // its first item in the decoder's items
	nextKey   string // of the value that comes next, if hasKey
	hasKey    bool
	hasPuzzle bool

	isCollection bool   // records have been found in it
	rules        []node // the members that may be rules for the records within
}

func open(in *codec.Input) codec.Decoder {
	d := &decoder{in: in, lexer: lexer{source: in.Source}}
	d.items = make([]node, 0, 4) // each line of JSON Lines has a decoder of its own
	return d.read
}

func (d *decoder) read() (codec.Record, error) {
	for len(d.tasks) == 0 {
		if d.isDone {
			err := cmp.Or(d.fault, codec.ErrNothing)
			d.fault = nil
			return codec.Record{}, err
		}
		t, err := d.lexer.next()
		switch {
		case len(d.stack) == 0 && (err == io.EOF || err == errOpenString || t.kind == '\n'):
			return codec.Record{}, codec.ErrNothing
		case err == nil:
			err = d.take(t)
		case err == errOpenString && t.line != d.stack[0].line: // the next line may be good
			d.top().err, err = err, nil
			d.add(node{line: t.line, isQuoted: true, err: errOpenString})
		case err == io.EOF:
			err = fmt.Errorf("the input ends before the %q of line %d is closed", d.top().bracket, d.top().line)
			t.line = d.stack[0].line
		case err != errOpenString && err != source.ErrTooLong:
			return codec.Record{}, err
		}
		if err == nil {
			err = d.release()
		}
		if err != nil {
			d.abandon(t, err)
		}
	}
	next := d.tasks[0]
	d.tasks = d.tasks[1:]
	return d.do(next)
}

func (d *decoder) top() *frame { return &d.stack[len(d.stack)-1] }

var errUnclosedLine = errors.New("the line ends before its brackets are closed")

// abandon gives up the value that is open. If that began on the same line, the
// next line may be good; otherwise there is no telling where to go on.
func (d *decoder) abandon(t token, cause error) {
	err := codec.At(t.line, cause)
	switch {
	case cause == errUnclosedLine:
		d.in.Source.Return(t.start)
		err = codec.At(d.stack[0].line, cause)
	case len(d.stack) > 0 && d.stack[0].line != t.line:
		err = fmt.Errorf("line %d: %w", t.line, cause)
	default:
		d.in.MustDropLine = true
	}
	d.spill()
	d.fault, d.isDone = err, true
}

func (d *decoder) take(t token) error {
	if t.kind == '\n' {
		return nil
	}
	last := d.last
	d.last = t.kind
	switch {
	case t.kind == '[' && len(d.stack) == source.MaxDepth:
		return source.ErrTooDeep
	case t.kind == '[' && last != ':' && last != '[' && d.startsNextLine(t):
		return errUnclosedLine
	case t.kind == '[':
		if t.bracket == '{' && t.atStart && d.isCutShort() {
			d.closeTop(errUnclosedLine)
		}
		d.open(t)
	case len(d.stack) == 0:
		if t.kind == word {
			d.in.Source.NoteRest("source code")
		}
	case t.kind == ']':
		return d.close(t)
	case t.kind == '|':
		d.endRow()
	case t.kind == ':':
		d.takeKey()
	case t.kind == ',':
		d.top().hasKey = false
	default:
		d.add(node{text: t.text, line: t.line, isQuoted: t.kind == quoted})
	}
	return nil
}

// startsNextLine reports whether a bracket opens a line of JSON Lines, after one that was cut short.
func (d *decoder) startsNextLine(t token) bool {
	if !t.atStart || len(d.stack) == 0 || d.stack[0].line != t.line-1 || !d.stack[0].isObject {
		return false
	}
	return d.top().isObject || t.bracket == '{' && len(d.items) > d.top().first
}

// takeKey follows a colon, which shows that a frame is an object.
func (d *decoder) takeKey() {
	f := d.top()
	if last := len(d.items) - 1; !f.isObject && last >= f.first {
		f.nextKey, d.items = d.items[last].text, d.items[:f.first]
	}
	f.isObject, f.hasKey = true, true
}

func (d *decoder) open(t token) {
	f := frame{node: node{bracket: t.bracket, line: t.line}, first: len(d.items)}
	if len(d.stack) == 0 {
		d.start, d.atStart = t.start, t.atStart
	} else if parent := d.top(); parent.isObject {
		d.name(&f.node, parent.nextKey)
		f.isMute = parent.isMute || parent.hasPuzzle || f.part > codec.Puzzle || f.says.IsIgnored ||
			f.says.IsRule() && !f.says.IsWeak()
	} else {
		f.isMute = parent.isMute
	}
	d.stack = append(d.stack, f)
}

func isPuzzle(n node) bool { return n.part == codec.Puzzle && n.isGrid }

// name gives a member its key.
func (d *decoder) name(n *node, key string) {
	n.key, n.says = key, d.in.KeyOf(key)
	n.part = n.says.Part
	switch {
	case d.in.Column == "":
	case strings.EqualFold(key, d.in.Column):
		n.part, n.says = codec.Puzzle, codec.Key{}
	case n.part == codec.Puzzle:
		n.part = codec.NoPart
	}
}

// endRow follows a bar in a matrix of MiniZinc, and makes a list of the cells before it.
func (d *decoder) endRow() {
	first := len(d.items)
	for first > d.top().first && d.items[first-1].isScalar() {
		first--
	}
	if first < len(d.items) && !d.top().isObject {
		row := node{bracket: '[', line: d.items[first].line, items: slices.Clone(d.items[first:])}
		d.items = append(d.items[:first], row)
	}
}

// isCutShort reports whether the innermost frame is an item of a list that was never closed.
func (d *decoder) isCutShort() bool {
	depth := len(d.stack)
	return depth > 1 && d.top().isObject && !d.stack[depth-2].isObject && !d.top().hasKey
}

func (d *decoder) close(t token) error {
	closes := func(f *frame) bool { return strings.Contains("[] {} ()", string([]byte{f.bracket, t.bracket})) }
	if !closes(d.top()) && d.isCutShort() && t.line != d.stack[0].line && closes(&d.stack[len(d.stack)-2]) {
		d.closeTop(errUnclosedLine)
	}
	if f := d.top(); !closes(f) {
		return fmt.Errorf("%q closes the %q of line %d", t.bracket, f.bracket, f.line)
	}
	d.closeTop(nil)
	return nil
}

func (d *decoder) closeTop(fault error) {
	f := d.top()
	n, isCollection := f.node, f.isCollection
	n.items, n.err = slices.Clone(d.items[f.first:]), cmp.Or(n.err, fault)
	d.stack, d.items = d.stack[:len(d.stack)-1], d.items[:f.first]
	if isCollection {
		d.finishCollection(&n)
	} else {
		d.add(n)
	}
}

// add puts a whole value in the innermost frame, or hands it over if it is a record.
func (d *decoder) add(n node) {
	d.values++
	if len(d.stack) == 0 {
		d.findGrid(&n, nil)
		d.emitWhole(new(n))
		return
	}
	f := d.top()
	if f.isObject && !f.hasKey {
		f.nextKey = n.text
		return
	}
	if f.isObject {
		d.name(&n, f.nextKey)
		f.hasKey = false
	}
	d.findGrid(&n, f)
	if !f.isMute && d.isRecord(&n, f) {
		d.beginCollection()
		d.emit(new(n))
		return
	}
	if n.isGrid && !n.isScalar() && len(d.items)-f.first > maxTuple {
		d.values -= n.fold()
	}
	d.items = append(d.items, n)
	f.hasPuzzle = f.hasPuzzle || isPuzzle(n)
	if n.says.IsRule() && !f.isMute {
		d.addRule(f, &n)
	}
}

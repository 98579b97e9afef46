package document

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/sudoku/sudoku/internal/codec"
	"github.com/sudoku/sudoku/internal/codec/notation"
	"github.com/sudoku/sudoku/internal/codec/source"
)

// maxTuple is the most items of a list that is a row of a table: [id, puzzle, solution].
const maxTuple = 64

// isRecord reports whether a value in a frame is to be handed over now.
func (d *decoder) isRecord(n *node, f *frame) bool {
	depth, count := len(d.stack), len(d.items)-f.first
	var around *frame
	if depth > 1 {
		around = &d.stack[depth-2]
	}
	// A column has to wait for the others of its object.
	mayBeColumn := around != nil && around.isObject && !f.isCollection && (!f.isObject || notation.IsNumber(n.key))
	switch {
	case n.isMute, f.isObject && isColumn(n):
		return false
	case n.isObject && f.isObject:
		return d.hasPuzzle(n) || f.isCollection && notation.IsNumber(n.key)
	case n.isObject:
		return f.isCollection || depth == 1 || d.hasPuzzle(n)
	case mayBeColumn && (n.isScalar() || n.isGrid):
		return false
	case f.isObject:
		return n.isGrid && n.part == codec.NoPart && d.in.Column == "" && (f.isCollection || count > maxTuple)
	case f.bracket == '(' && (n.isScalar() && !n.isQuoted || !n.isScalar() && count == 0 && !f.isCollection):
		return false // as in array([…], dtype=int)
	case f.isCollection:
		return !n.isName() && (n.isScalar() || len(n.items) > 0)
	case !n.isScalar():
		return n.isGrid || slices.ContainsFunc(n.items, isGrid)
	}
	mayBeTuple := around != nil && around.bracket != '(' && count < maxTuple
	mayBeRow := len(n.text) == 16 && !notation.HasRepeat(n.text)
	return n.isGrid && !mayBeTuple && !mayBeRow
}

// hasPuzzle reports whether an object is a record, or a table of columns, wherever it is.
func (d *decoder) hasPuzzle(object *node) bool {
	for i := range object.items {
		n := &object.items[i]
		switch {
		case isColumn(n) && !n.isMute, n.part == codec.NoPart && n.isGrid && d.in.Column == "":
			return true
		case n.part != codec.Puzzle && n.part != codec.Candidates:
		case n.isGrid || len(n.partText()) >= 16:
			return true
		}
	}
	return false
}

// beginCollection notes that the innermost frame has a record. What came before it
// in a list was records too, good or bad.
func (d *decoder) beginCollection() {
	f := d.top()
	if f.isCollection {
		return
	}
	for i := range d.stack {
		d.stack[i].isCollection = true
		if d.stack[i].isObject || i > 0 {
			d.in.Source.NoteRest("the lists or objects around its records")
		}
	}
	earlier := d.items[f.first:]
	d.items = slices.Clone(d.items[:f.first])
	d.tasks = slices.Grow(d.tasks, len(earlier))
	for i := range earlier {
		if n := &earlier[i]; d.isRecord(n, f) {
			d.emit(n)
		} else {
			d.items = append(d.items, *n)
		}
	}
}

// finishCollection hands over any puzzle that a collection has of its own.
func (d *decoder) finishCollection(n *node) {
	if n.isObject && d.hasPuzzle(n) {
		d.emit(n)
		return
	}
	for i := range n.items {
		if member := &n.items[i]; n.isObject && !member.says.IsIgnored {
			d.noteUnchecked(member)
		}
	}
}

// addRule keeps a member that may be a rule, for the records within its object.
func (d *decoder) addRule(f *frame, n *node) {
	const mostRules = 100
	if !f.isCollection {
		f.rules = append(f.rules[:min(len(f.rules), mostRules)], *n)
		return
	}
	const late = "%.40q comes after the puzzles that it is about, which were read without it: put it first"
	switch {
	case !n.statesRule():
	case n.says.IsBoxSides(), n.part == codec.Box && !n.isScalar(): // which are mostly the usual ones
		d.in.Warnf(n.line, late, n.key)
	default:
		d.tasks = append(d.tasks, task{node: new(*n), fault: fmt.Errorf(late, n.key)})
	}
}

// emitWhole hands over the records of a value that has nothing around it.
func (d *decoder) emitWhole(n *node) {
	switch {
	case n.isObject || n.isGrid || slices.ContainsFunc(n.items, isGrid):
		d.emit(n)
	case d.atStart && len(n.items) > 0 && !slices.ContainsFunc(n.items, func(item node) bool { return item.isName() }):
		d.tasks = append(d.tasks, task{node: n, fault: errors.New("the list has no puzzle")})
	}
	if n.isObject && len(d.tasks) == 1 && d.released == 0 {
		d.tasks[0].text = source.Text(d.in.Source.Since(d.start))
	}
}

// task is a value that is one record.
type task struct {
	node  *node
	fault error
	text  string
	rec   *codec.Record // if another format has read it

	// columns is set if node is an item of one of them, at an index.
	columns *columns
	index   int
}

// emit hands over the records that a value is: one, or one for each of its grids.
func (d *decoder) emit(n *node) {
	d.values = 0
	d.in.Source.IsList = len(d.stack) == 1 && !d.top().isObject
	if !n.isObject && !n.isGrid && !n.isScalar() {
		d.nameTuple(n)
	}
	switch {
	case n.isObject && d.emitInOwnFormat(n):
		return
	case n.isScalar() || n.isGrid, n.isObject && hasNamedPuzzle(n):
	case n.isObject && d.emitColumns(n):
		return
	case n.isObject && d.in.Column != "":
	case !nameGrids(n) || !n.isObject && len(d.stack) == 0:
		d.in.Source.NoteRest("several puzzles in one list or object")
		d.emitEach(n)
		return
	}
	d.tasks = append(d.tasks, task{node: n})
}

// emitEach hands over each grid of a list or an object, with the object's rules.
func (d *decoder) emitEach(n *node) {
	table := new(columns)
	for i := range n.items {
		switch item := &n.items[i]; {
		case item.says.IsRule() && !(item.isGrid && item.says.IsWeak()):
			table.members = append(table.members, item)
		case item.isGrid && item.part <= codec.Puzzle, !n.isObject && item.isQuoted && len(d.stack) == 0:
			d.tasks = append(d.tasks, task{node: item, columns: table, index: -1})
		}
	}
}

func hasNamedPuzzle(object *node) bool {
	return slices.ContainsFunc(object.items, func(n node) bool {
		isNamed := n.part == codec.Puzzle || n.part == codec.Candidates
		return isNamed && (n.err != nil || len(n.partText()) >= 16)
	})
}

// nameGrids takes the grids whose keys say nothing for a puzzle and its parts, and
// reports whether they all are that.
func nameGrids(n *node) bool {
	var grids []*node
	var texts []string
	for i := range n.items {
		if item := &n.items[i]; item.isGrid && item.part == codec.NoPart {
			grids, texts = append(grids, item), append(texts, item.text)
		}
	}
	if grids == nil {
		return true
	}
	places, named := codec.SortGrids(texts), 0
	for _, at := range places {
		named += notation.OneIf(at > 0)
	}
	if named < len(grids) {
		return false
	}
	// A full grid beside a gap is the solution of a puzzle that is lost.
	hasGap := slices.ContainsFunc(n.items, func(item node) bool {
		isEmpty := item.isScalar() && item.partText() == "" && (!n.isObject || item.part == codec.Puzzle)
		return isEmpty || !item.isGrid && notation.IsStartOfGrid(item.text)
	})
	if hasGap && len(grids) == 1 && notation.IsSolved(texts[0]) {
		return true
	}
	for which, at := range places {
		if at > 0 {
			grids[at-1].part = codec.Part(which)
		}
	}
	return true
}

// do makes the record that a task stands for.
func (d *decoder) do(t task) (rec codec.Record, err error) {
	n := t.node
	if t.columns != nil {
		n = t.columns.row(t)
	}
	switch {
	case t.fault != nil:
		err = t.fault
	case t.rec != nil:
		rec = *t.rec
	default:
		rec, err = d.assemble(n)
	}
	rec.Line, rec.Text, rec.Origin = n.line, t.text, n
	return rec, codec.At(n.line, err)
}

func (d *decoder) assemble(n *node) (codec.Record, error) {
	var f codec.Texts
	err := n.err
	if n.isScalar() || n.isGrid {
		f.Set(codec.Puzzle, n.partText())
	} else {
		err = cmp.Or(err, d.readMembers(n, &f))
	}
	for i := range d.stack {
		var outer codec.Texts
		err = cmp.Or(err, setRules(&outer, d.stack[i].rules))
		f.Add(&outer)
	}
	if err != nil {
		return codec.Record{}, err
	}
	rec, err := d.in.Assemble(&f)
	for i := 0; i < len(n.items) && n.isObject && err == nil; i++ {
		if member := &n.items[i]; !member.isPart && !member.says.IsIgnored {
			d.in.NoteOtherPuzzle(member.line, &rec, member.text)
		}
	}
	return rec, err
}

// emitInOwnFormat offers an object to the formats whose key it has, and reports whether one took it.
func (d *decoder) emitInOwnFormat(object *node) bool {
	for i := range object.items {
		if object.items[i].isGrid {
			continue
		}
		for _, own := range codec.FormatsWithKey(object.items[i].key) {
			if rec, err := own.ReadObject(d.in, object.AppendJSON(nil)); err != codec.ErrNothing {
				d.in.Source.NoteRest("a document in the format " + own.Name)
				d.tasks = append(d.tasks, task{node: object, rec: new(rec), fault: err})
				object.isOwnFormat = true
				return true
			}
		}
	}
	return false
}

func (d *decoder) readMembers(object *node, f *codec.Texts) (err error) {
	hasGrid := false
	for i := range object.items {
		n := &object.items[i]
		switch {
		case n.says.IsIgnored, n.says.IsRule() && n.part == n.says.Part:
		case n.part == codec.NoPart, n.part == codec.Puzzle && hasGrid, n.part == codec.Solution && f[n.part] != "":
			d.noteUnchecked(n)
			d.noteRepeatedKey(n, object.items[:i])
			d.readRulesWithin(n, f)
		case n.part == codec.Solution && !n.isScalar() && !n.isGrid:
			d.noteUnchecked(n)
		default:
			hasGrid = hasGrid || isPuzzle(*n)
			n.isPart = f.Set(n.part, n.partText())
			if n.part != codec.Solution {
				err = cmp.Or(err, n.err)
			}
		}
	}
	switch {
	case err != nil:
		return err
	case f[codec.Puzzle]+f[codec.Candidates] != "":
		return setRules(f, object.items)
	case !object.isObject:
		return errors.New("the list has no puzzle")
	case d.in.Column != "":
		return fmt.Errorf("the object has no key %q", d.in.Column)
	}
	return errors.New("the object has no puzzle")
}

// setRules takes the members that may be rules: first our own, which the others may only describe.
func setRules(f *codec.Texts, members []node) error {
	for _, isOurs := range []bool{true, false} {
		for i := range members {
			n := &members[i]
			if !n.says.IsRule() || n.part != n.says.Part || isOurs != (n.part != codec.NoPart) {
				continue
			}
			isTaken, err := f.SetRule(n.says, n.key, n.partText())
			if err != nil {
				return err
			}
			n.isPart = isTaken && isOurs
		}
	}
	return nil
}

// readRulesWithin takes the sides of a box from an inner object, such as "options". Other
// rules there are only reported, since under "symmetry" they would mean something else.
func (d *decoder) readRulesWithin(object *node, f *codec.Texts) {
	for i := 0; object.isObject && i < len(object.items); i++ {
		switch n := &object.items[i]; {
		case n.says.IsBoxSides():
			f.SetBoxSides(n.says, n.partText())
		case n.says.IsRule() && n.part != codec.Box && n.statesRule():
			d.in.Warnf(n.line, "%.40q in %.40q looks like a rule, and is not read: put it beside the puzzle",
				n.key, object.key)
		case !n.says.IsIgnored:
			d.readRulesWithin(n, f)
		}
	}
}

// noteRepeatedKey reports a grid that is not read because an earlier member has its key.
func (d *decoder) noteRepeatedKey(n *node, earlier []node) {
	isRival := func(other node) bool { return other.key == n.key && other.text != n.text }
	if n.isGrid && n.part != codec.NoPart && slices.ContainsFunc(earlier, isRival) {
		d.in.Warnf(n.line, "the object has %.40q twice, and only the first is read", n.key)
	}
}

// statesRule reports whether a member that may be a rule is one, good or bad.
func (n *node) statesRule() bool {
	var texts codec.Texts
	_, err := texts.SetRule(n.says, n.key, n.partText())
	return err != nil || texts != (codec.Texts{})
}

// noteUnchecked notes a member that is not read, if it is a full grid or a list of those.
func (d *decoder) noteUnchecked(n *node) {
	if at := slices.IndexFunc(n.items, isGrid); n.isGrid {
		d.in.NoteUnchecked(n.key, n.text)
	} else if at >= 0 {
		d.in.NoteUnchecked(n.key, n.items[at].text)
	}
}

package fpuzzles

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/codec"
	"github.com/sudoku/sudoku/internal/codec/clues"
	"github.com/sudoku/sudoku/internal/rule"
)

// reader gathers the members of one object.
type reader struct {
	clues.Draft
	rec      codec.Record
	isUsed   map[*rule.Kind]bool
	drawings drawings

	// hasNewerKind has the places that the clues of the newer kinds name.
	hasNewerKind map[place]bool
}

// readObject reads an object that has a size, and a grid whose cells are objects.
func readObject(in *codec.Input, object []byte) (codec.Record, error) {
	var head struct {
		Size json.RawMessage
		Grid [][]*struct{}
	}
	if !bytes.Contains(object, []byte(`"size"`)) || json.Unmarshal(object, &head) != nil || head.Size == nil ||
		!slices.ContainsFunc(slices.Concat(head.Grid...), func(cell *struct{}) bool { return cell != nil }) {
		return codec.Record{}, codec.ErrNothing
	}
	return read(in, object)
}

func read(in *codec.Input, object []byte) (codec.Record, error) {
	var members map[string]json.RawMessage
	if json.Unmarshal(object, &members) != nil {
		return codec.Record{}, errors.New("the f-puzzles link is damaged: it does not unpack to a JSON object")
	}
	r := reader{isUsed: map[*rule.Kind]bool{}, drawings: drawings{}, hasNewerKind: map[place]bool{}}
	if json.Unmarshal(members["size"], &r.Size) != nil || members["grid"] == nil {
		return codec.Record{}, errors.New(`an f-puzzles puzzle needs a "size" and a "grid"`)
	}
	if err := board.CheckSize(r.Size); err != nil {
		return codec.Record{}, err
	}
	for _, name := range slices.Sorted(maps.Keys(members)) {
		if name != "grid" && (in.KeyOf(name).IsIgnored || clues.IsUnset(members[name])) {
			continue
		}
		if err := r.readMember(name, members[name]); err != nil {
			return codec.Record{}, fmt.Errorf("in f-puzzles' %.40q: %w", name, err)
		}
	}
	return r.finish()
}

func (r *reader) readMember(name string, value json.RawMessage) error {
	switch name {
	case "size", "highlightConflicts", "disabledlogic", "truecandidatesoptions": // settings of the site and its solvers
		return nil
	case "title":
		return clues.Decode(value, (*clues.Word)(&r.rec.Title))
	case "author":
		return clues.Decode(value, (*clues.Word)(&r.rec.Author))
	case "ruleset":
		return clues.Decode(value, &r.rec.WrittenRules)
	case "grid":
		return r.readGrid(value)
	case "solution":
		r.rec.Solution, r.rec.SolutionErr = parseSolution(value, r.Size)
		return nil
	case "negative":
		return r.readNegatives(value)
	case "line", "cage", "text", "circle", "rectangle", "fogofwar", "foglight":
		var items []json.RawMessage
		err := clues.Decode(value, &items)
		r.drawings[name] = items
		return err
	}
	k, isKnown := findKey(func(k key) bool { return k.name == name && k.form != negative })
	switch {
	case !isKnown:
		return errors.New("this constraint is not supported")
	case k.form == flag:
		r.add(k.kind, nil)
		return clues.Decode(value, new(bool))
	}
	return r.readItems(k, value)
}

func (r *reader) add(k *rule.Kind, cells []rule.Place, values ...int) {
	r.isUsed[k] = true
	r.Add(k, cells, values...)
}

func (r *reader) readNegatives(value json.RawMessage) error {
	var names []string
	if err := clues.Decode(value, &names); err != nil {
		return err
	}
	for _, name := range names {
		k, isKnown := findKey(func(k key) bool { return k.name == name && k.form == negative })
		if !isKnown {
			return fmt.Errorf("%.40q is not supported", name)
		}
		r.add(k.kind, nil)
	}
	return nil
}

func (r *reader) readGrid(value json.RawMessage) error {
	var rows [][]square
	if err := clues.Decode(value, &rows); err != nil {
		return err
	}
	if !clues.IsSquare(rows, r.Size) {
		return fmt.Errorf("it must have %d rows of %[1]d cells", r.Size)
	}
	squares := slices.Concat(rows...)
	game := codec.NewGame(r.Size)
	isNoDigit := func(digit int) bool { return digit < 1 || digit > r.Size }
	for cell, s := range squares {
		at := clues.PlaceOf(cell, r.Size)
		if s.Value != 0 && isNoDigit(s.Value) || slices.ContainsFunc(s.Marks, isNoDigit) {
			return fmt.Errorf("%v has a number that is not from 1 to %d", at, r.Size)
		}
		game.Put(cell, s.Value, s.Given)
		game.Mark(cell, s.Marks...)
		if len(s.Allowed) > 0 {
			r.Add(rule.Allowed, []rule.Place{at}, s.Allowed...)
		}
		r.drawings.keepColour(cell, s)
	}
	game.Fill(&r.rec)
	return r.readRegions(squares)
}

func (r *reader) readRegions(squares []square) error {
	ordinary := ordinaryRegions(r.Size)
	labels := slices.Clone(ordinary)
	const none = -1
	for cell, s := range squares {
		if string(s.Region) == "null" {
			labels[cell] = none
		} else if s.Region != nil && json.Unmarshal(s.Region, &labels[cell]) != nil {
			return fmt.Errorf("the region of %v is not a number", clues.PlaceOf(cell, r.Size))
		}
	}
	switch {
	case slices.Max(labels) == none:
		r.DropBoxes()
	case slices.Contains(labels, none):
		return fmt.Errorf("%v is in no region, though others are", clues.PlaceOf(slices.Index(labels, none), r.Size))
	case !slices.Equal(labels, ordinary) || board.OrdinaryBoxRows(r.Size) == 1:
		r.Specs = append(r.Specs, rule.Regions(labels))
	}
	return nil
}

// parseSolution reads a list of digits, in which 0 or a full stop is a blank.
func parseSolution(value json.RawMessage, size int) (sudoku.Grid, error) {
	var words []clues.Word
	if json.Unmarshal(value, &words) != nil || len(words) != size*size {
		return sudoku.Grid{}, fmt.Errorf("the solution is not a list of %d digits", size*size)
	}
	digits := make([]uint8, len(words))
	for cell, word := range words {
		digit, err := word.Number()
		if word != "." && (err != nil || digit < 0 || digit > size) {
			return sudoku.Grid{}, fmt.Errorf("in the solution, %v is no digit", clues.PlaceOf(cell, size))
		}
		digits[cell] = uint8(digit)
	}
	if slices.Max(digits) == 0 {
		return sudoku.Grid{}, nil
	}
	return sudoku.MustGrid(digits), nil
}

func (r *reader) finish() (rec codec.Record, err error) {
	rec = r.rec
	if rec.WrittenRules == rulesetFor(r.isUsed) {
		rec.WrittenRules = "" // we wrote it, and it says no more than the constraints
	}
	r.drawings.dropDecoration(r.hasNewerKind)
	rec.Drawings = r.drawings.String()

	r.Merge(rule.AllWhiteDots, rule.AllBlackDots, rule.AllDots)
	if r.Has(rule.AllWhiteDots) && !r.Has(rule.WhiteDot) && !r.Has(rule.BlackDot) {
		r.Remove(rule.AllWhiteDots.New(nil))
		r.Add(rule.NonConsecutive, nil)
	}
	if rec.Puzzle.Rules, err = r.Rules(); err != nil {
		return codec.Record{}, err
	}
	if r.isUsed[rule.AllBlackDots] && hasOtherRatios(rec.Board()) {
		return codec.Record{}, errors.New(`f-puzzles' negative "ratio" is not supported with ratios other than 2`)
	}
	return rec, nil
}

// hasOtherRatios reports whether a black dot has a number. A negative ratio could then
// be taken to forbid that ratio too.
func hasOtherRatios(b *board.Board) bool {
	return slices.ContainsFunc(b.Clues(), func(c board.Constraint) bool {
		return rule.KindOf(c) == rule.BlackDot && len(c.Values) > 0
	})
}

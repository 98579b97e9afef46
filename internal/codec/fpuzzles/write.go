package fpuzzles

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/codec"
	"github.com/sudoku/sudoku/internal/codec/clues"
	"github.com/sudoku/sudoku/internal/rule"
)

// writer gathers the members of one object.
type writer struct {
	*board.Board
	squares []square
	lists   drawings // clues too
	isUsed  map[*rule.Kind]bool
}

func write(rec *codec.Record) ([]byte, error) {
	w := writer{Board: rec.Board(), lists: drawings{}, isUsed: map[*rule.Kind]bool{}}
	constraints, err := clues.ForSite(rec)
	if err != nil {
		return nil, err
	}
	w.fillGrid(rec)
	for _, c := range constraints {
		if !w.addConstraint(c) {
			return nil, clues.Refuse(w.Board, c)
		}
	}
	if w.isUsed[rule.AllBlackDots] && hasOtherRatios(w.Board) {
		return nil, codec.CannotHold("the rule that all black dots are given, with ratios other than 2")
	}
	w.restore(rec.Drawings)
	return w.object(rec), nil
}

// object puts the members in the order that f-puzzles does.
func (w *writer) object(rec *codec.Record) []byte {
	text := fmt.Appendf(nil, `{"size":%d`, w.Size())
	add := func(name string, value any) {
		if member := toJSON(value); !clues.IsUnset(member) {
			text = fmt.Appendf(text, ",%q:%s", name, member)
		}
	}
	add("title", rec.Title)
	add("author", rec.Author)
	add("ruleset", cmp.Or(rec.WrittenRules, rulesetFor(w.isUsed)))
	add("grid", slices.Collect(slices.Chunk(w.squares, w.Size())))
	var negatives []string
	for _, k := range keys {
		switch {
		case k.form == flag:
			add(k.name, w.isUsed[k.kind])
		case k.form == negative && w.isUsed[k.kind]:
			negatives = append(negatives, k.name)
		}
	}
	add("negative", negatives)
	for _, name := range slices.Sorted(maps.Keys(w.lists)) {
		add(name, w.lists[name])
	}
	var solution []int
	for _, digit := range rec.Solution.Digits() {
		solution = append(solution, int(digit))
	}
	add("solution", solution)
	return append(text, '}')
}

func (w *writer) fillGrid(rec *codec.Record) {
	w.squares = make([]square, w.Cells())
	ordinary := ordinaryRegions(w.Size())
	for cell, given := range rec.Givens().Digits() {
		s := &w.squares[cell]
		s.Value, s.Marks = clues.Progress(rec, clues.PlaceOf(cell, w.Size()))
		if given != 0 {
			s.Value, s.Given = int(given), true
		}
		if region := w.Regions()[cell]; region != ordinary[cell] {
			s.Region = toJSON(region)
		}
	}
}

// addConstraint adds a constraint, or others that mean the same. It reports whether it could.
func (w *writer) addConstraint(c board.Constraint) bool {
	k := rule.KindOf(c)
	switch k {
	case rule.Diagonal:
		w.isUsed[rule.RisingDiagonal], w.isUsed[rule.FallingDiagonal] = true, true
		return true
	case rule.AllDots:
		w.isUsed[rule.AllWhiteDots], w.isUsed[rule.AllBlackDots] = true, true
		return true
	case rule.Windoku:
		for _, window := range clues.AsRegions(w.Board, k) {
			w.addConstraint(window)
		}
		return true
	case rule.NonConsecutive: // here it passes over dots
		w.isUsed[rule.AllWhiteDots] = true
		return !slices.ContainsFunc(w.Clues(), mayJoinConsecutive)
	case rule.Allowed:
		return w.allow(&w.squares[c.Cells[0]], c.Values)
	case rule.Greater:
		return w.addConstraint(board.Constraint{Kind: rule.Thermo.Name, Cells: []int{c.Cells[1], c.Cells[0]}})
	case rule.Total:
		return w.addSum(c)
	}
	found, isKnown := findKey(func(found key) bool { return found.kind == k })
	if !isKnown || k == rule.Modular && len(c.Values) > 0 {
		return false
	}
	w.isUsed[k] = true
	if !k.IsExtra() {
		clue := w.itemFor(found, c)
		w.addItem(found.name, clue)
		if found.label != "" {
			w.decorate(found, c, clue)
		}
	}
	return true
}

func mayJoinConsecutive(c board.Constraint) bool {
	return (rule.KindOf(c) == rule.WhiteDot || rule.KindOf(c) == rule.BlackDot) && len(c.Values) == 0
}

// allow holds a cell to some digits, and reports whether any are left. An empty list
// would allow them all.
func (w *writer) allow(s *square, digits []int) bool {
	isRuledOut := func(digit int) bool { return s.Allowed != nil && !slices.Contains(s.Allowed, digit) }
	s.Allowed = slices.DeleteFunc(slices.Clone(digits), isRuledOut)
	return len(s.Allowed) > 0
}

// addSum adds a sum whose digits may repeat, if it is as good as a cage or a little killer.
func (w *writer) addSum(c board.Constraint) bool {
	switch {
	case w.arePeers(c.Cells):
		c.Kind = rule.Cage.Name
	case rule.LittleKiller.Check(w.Board, &c) == nil:
		c.Kind = rule.LittleKiller.Name
	default:
		return false
	}
	return w.addConstraint(c)
}

// arePeers reports whether no digit can repeat among some cells anyway.
func (w *writer) arePeers(cells []int) bool {
	for i, cell := range cells {
		if slices.ContainsFunc(cells[:i], func(other int) bool { return !w.Sees(cell, other) }) {
			return false
		}
	}
	return true
}

func (w *writer) addItem(name string, it item) { w.lists[name] = append(w.lists[name], toJSON(it)) }

func (w *writer) placesAt(cells []int) (places []place) {
	for _, cell := range cells {
		places = append(places, placeOf(clues.PlaceOf(cell, w.Size())))
	}
	return places
}

func (w *writer) itemFor(k key, c board.Constraint) (it item) {
	places := w.placesAt(c.Cells)
	switch {
	case k.kind == rule.Quad:
		it.Values = c.Values
	case k.form == numeral:
		it.Value = clues.Word(k.kind.Title)
	case k.form == arrows, len(c.Values) == 0, k.kind == rule.Whisper && c.Values[0] == (w.Size()+1)/2:
	default:
		it.Value = clues.Word(strconv.Itoa(c.Values[0]))
	}
	switch k.form {
	case oneCell:
		it.Cell = places[0]
	case lines:
		it.Lines = [][]place{places}
	case arrows:
		bulb := clues.ValueOr(c, 1)
		it.Cells = places[:bulb]
		it.Lines = [][]place{slices.Concat(w.firstStep(c.Cells[:bulb+1]), places[bulb+1:])}
	case clones:
		it.Cells, it.CloneCells = places[:len(places)/2], places[len(places)/2:]
	case outside:
		it.Cell, it.Direction = w.standpoint(c.Cells)
		if k.kind == rule.LittleKiller {
			it.Cells = places
		}
	default:
		it.Cells = places
	}
	return it
}

// firstStep takes a bulb and the first cell of its shaft, and returns the step between them.
func (w *writer) firstStep(cells []int) []place {
	joined := slices.Concat(rule.BranchesOf(w.Board, cells)...)
	return w.placesAt(joined[len(joined)-2:])
}

// standpoint returns the place from which a clue looks along some cells, and the
// direction if they are a diagonal.
func (w *writer) standpoint(cells []int) (at place, direction string) {
	first := clues.PlaceOf(cells[0], w.Size())
	step := directions["DR"]
	if len(cells) > 1 {
		second := clues.PlaceOf(cells[1], w.Size())
		step = [2]int{second.Row - first.Row, second.Col - first.Col}
	} else if first.Row == first.Col { // a corner, across which the clue looks
		step = directions["DL"]
	}
	for name, way := range directions {
		if way == step {
			direction = name
		}
	}
	return placeOf(rule.Place{Row: first.Row - step[0], Col: first.Col - step[1]}), direction
}

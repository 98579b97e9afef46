package api

import (
	"cmp"
	"context"
	"slices"
	"strconv"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/codec/notation"
	"github.com/sudoku/sudoku/internal/ops"
	"github.com/sudoku/sudoku/internal/rule"
	"github.com/sudoku/sudoku/internal/solve/propagate"
)

func init() {
	register(Route{
		Name: "inspect", Summary: "Read one puzzle of a file, with all that is needed to draw it",
		Example: `{"puzzle": "1.....2..3.....4", "rules": "antiknight"}`, Answer: inspection{},
	}, func() ownRequest { return &inspectRequest{} })
}

// inspectRequest asks for all that is needed to draw one puzzle of a file, and to
// see conflicts in it.
type inspectRequest struct {
	source
	ops.Progress
	Index uint64 `json:"index" doc:"Which puzzle, from 0."`
}

// inspection has the usual symbols, and a grid even for a sukaku.
type inspection struct {
	Box            string            `json:"box,omitzero" schema:"Box"`
	Candidates     sudoku.Candidates `json:"candidates,omitzero"`
	Constraints    []rule.Spec       `json:"constraints,omitzero" schema:"Constraints"`
	Entries        sudoku.Grid       `json:"entries,omitzero"`
	Marks          sudoku.Candidates `json:"marks,omitzero"`
	Pairs          [][2]int          `json:"pairs" doc:"Cells that share no unit and still must differ."`
	Puzzle         sudoku.Grid       `json:"puzzle"`
	Regions        string            `json:"regions,omitzero" schema:"Regions"`
	Extras         string            `json:"rules,omitzero" schema:"Rules"`
	Size           int               `json:"size"`
	SourceAlphabet string            `json:"source_alphabet,omitzero" schema:"Alphabet"`
	Title          string            `json:"title,omitzero" schema:"Title"`
	Total          uint64            `json:"total" doc:"The records in the file."`
	Units          []unit            `json:"units"`

	Unread    string       `json:"unread,omitzero" doc:"What else it has that may hide a rule, such as a drawing."`
	Sentences []string     `json:"sentences,omitzero" doc:"The rules that a player has to be told."`
	Shapes    []rule.Shape `json:"shapes,omitzero" doc:"The drawing of the rules. Lengths are in cells."`
	Clues     []clue       `json:"clues,omitzero" doc:"One for each of the constraints, in their order."`

	Broken []int `json:"broken,omitzero" doc:"If units and pairs are not all the rules, the cells that break another."`
}

type clue struct {
	Name         string   `json:"name" doc:"Its kind and its numbers, in words."`
	Cells        []int    `json:"cells" doc:"From 0, in reading order."`
	Combinations []string `json:"combinations,omitzero" doc:"The sets of digits that make its sum, if they are few."`
}

type unit struct {
	Kind   board.UnitKind `json:"kind"`
	Number int            `json:"number"`
	Cells  []int          `json:"cells" doc:"From 0, in reading order."`
}

func (r *inspectRequest) answer(ctx context.Context) (Response, error) {
	var chosen *ops.Record
	var total uint64
	err := r.each(ctx, func(rec *ops.Record, fault error) error {
		total++
		if total != r.Index+1 {
			return nil
		}
		chosen = rec
		return fault
	})
	switch {
	case err != nil:
		return Response{}, err
	case chosen == nil:
		return Response{}, badRequest("index is %d, and the last puzzle is at %d", r.Index, total-1)
	}
	problem, err := board.ProblemOf(chosen.Puzzle)
	if err := cmp.Or(err, r.AddTo(chosen)); err != nil {
		return Response{}, err
	}
	return jsonOf(inspect(chosen, problem.Board, total)), nil
}

func inspect(rec *ops.Record, b *board.Board, total uint64) inspection {
	rules := rule.TextOf(b)
	a := inspection{
		Puzzle: rec.GivensWith(sudoku.Grid{}),
		Box:    rules.Box, Regions: rules.Regions, Extras: rules.Extras, Constraints: rec.Clues(),
		Candidates: rec.Puzzle.Candidates, Entries: rec.Entries, Marks: rec.Marks, Title: rec.Title,
		Size: b.Size(), Pairs: pairs(b), Total: total,
		Sentences: rule.Sentences(b), Shapes: rule.Shapes(b), Unread: rec.Unread(),
	}
	for _, u := range b.Units() {
		a.Units = append(a.Units, unit{u.Kind, u.Number, u.Cells})
	}
	for _, c := range b.Clues() {
		a.Clues = append(a.Clues, clueOf(b, c))
	}
	if rule.HasMeanings(b) {
		a.Broken = broken(b, rec.GivensWith(rec.Entries))
	}
	if rec.Alphabet != (notation.Alphabet{}) {
		a.SourceAlphabet = rec.Alphabet.String()
	}
	return a
}

func clueOf(b *board.Board, c board.Constraint) clue {
	described := clue{Name: rule.KindOf(c).Title, Cells: c.Cells}
	for _, value := range c.Values {
		described.Name += " " + strconv.Itoa(value)
	}
	if sums := rule.ModelOf(b, []board.Constraint{c}).Sums; len(sums) == 1 {
		sets, _ := sums[0].Combinations(b)
		for _, set := range sets {
			described.Combinations = append(described.Combinations, set.String())
		}
	}
	return described
}

func broken(b *board.Board, filled sudoku.Grid) []int {
	cells := []int{}
	for _, fault := range propagate.Faults(b, filled.Digits()) {
		cells = append(cells, fault.Culprits...)
	}
	slices.Sort(cells)
	return slices.Compact(cells)
}

// pairs returns the peers that share no unit, such as those a knight's move apart.
func pairs(b *board.Board) [][2]int {
	found := [][2]int{}
	for cell := range b.Cells() {
		for _, peer := range b.Peers(cell) {
			if cell < peer && !b.ShareUnit(cell, peer) {
				found = append(found, [2]int{cell, peer})
			}
		}
	}
	return found
}

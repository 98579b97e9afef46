package api

import (
	"cmp"
	"context"
	"slices"

	"github.com/sudoku/sudoku/explain"
	"github.com/sudoku/sudoku/generate"
	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/human/technique"
	"github.com/sudoku/sudoku/internal/rule"
)

func init() {
	register(Route{
		Name: "choices", Summary: "List the rules, variants and techniques that a request may name",
		Example: `{}`, Answer: choices{},
	}, func() ownRequest { return &choicesRequest{} })
}

type choicesRequest struct{ deadline }

func (*choicesRequest) isSmall() bool { return true }

// choices is what a menu needs, so that no page has a list of its own.
type choices struct {
	Extras     []kindChoice `json:"extras" doc:"For rules."`
	Clues      []kindChoice `json:"clues" doc:"For constraints, by title."`
	Variants   []choice     `json:"variants" doc:"For generate's variant."`
	Techniques []choice     `json:"techniques" doc:"For generate's needs, on a classic grid. The easiest come first."`

	Titles map[string]string `json:"technique_titles" doc:"Of every technique, by its name."`
}

type choice struct {
	Name  string `json:"name"`
	Title string `json:"title" doc:"For a menu."`
}

type kindChoice struct {
	choice
	Sentence  string `json:"sentence" doc:"The rule, for a player."`
	Usage     string `json:"usage,omitzero" doc:"What a clue's cells and values are, for a setter."`
	Values    count  `json:"values" doc:"How many numbers it has."`
	IsOutside bool   `json:"outside,omitzero" doc:"It stands outside the grid, and its cells lead away from it."`
}

type count struct {
	Least int `json:"least"`
	Most  int `json:"most"`
}

func (*choicesRequest) answer(context.Context) (Response, error) {
	a := choices{Titles: map[string]string{}}
	kinds := rule.Kinds()
	slices.SortFunc(kinds, func(x, y *rule.Kind) int { return cmp.Compare(menuOrder(x), menuOrder(y)) })
	for _, k := range kinds {
		kind := kindChoice{choice{k.Name, k.Title}, k.Sentence, k.Usage, count(k.Values), k.IsOutside}
		if k.IsExtra() {
			a.Extras = append(a.Extras, kind)
		} else {
			a.Clues = append(a.Clues, kind)
		}
	}
	for _, v := range generate.Variants() {
		a.Variants = append(a.Variants, choice{v.String(), v.Title()})
	}
	for _, t := range explain.AllTechniques() {
		a.Titles[t.String()] = t.Title()
		if technique.Of(technique.ID(t)).AppliesTo(board.Classic9()) {
			a.Techniques = append(a.Techniques, choice{t.String(), t.Title()})
		}
	}
	return jsonOf(a), nil
}

// menuOrder puts clues by title. Of extras, those that only forbid repeats come first,
// since most players know them.
func menuOrder(k *rule.Kind) string {
	switch {
	case !k.IsExtra():
		return k.Title
	case k.Meaning == nil:
		return "1" + k.Name
	}
	return "2" + k.Name
}

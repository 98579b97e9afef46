package ops

import (
	"cmp"
	"slices"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/rule"
)

// RuleOptions are the options that change the rules. They are named as in the
// answers, so that an answer's puzzle can be sent back.
type RuleOptions struct {
	Box     string      `json:"box" schema:"Box"`
	Regions string      `json:"regions" schema:"Regions"`
	Extras  string      `json:"rules" schema:"Rules"`
	Clues   []rule.Spec `json:"constraints" schema:"Constraints"`

	layout, others []rule.Spec
	last           struct { // the answer of For to its last question
		size      int
		own, full *sudoku.Rules
	}
}

// Parse checks the options, as far as it can without a puzzle.
func (o *RuleOptions) Parse() error {
	if o.Box+o.Regions+o.Extras == "" { // most requests, quickly
		o.layout, o.others = nil, o.Clues
		return nil
	}
	size := o.Size()
	boxes, boxErr := rule.Text{Box: o.Box}.Parse(size)
	regions, regionsErr := rule.Text{Regions: o.Regions}.Parse(size)
	extras, extrasErr := rule.Text{Extras: o.Extras}.Parse(size)
	if err := cmp.Or(Blame("box", boxErr), Blame("regions", regionsErr), Blame("rules", extrasErr)); err != nil {
		return err
	}
	o.layout, o.others = slices.Concat(boxes, regions), slices.Concat(extras, o.Clues)
	if len(o.layout) == 0 {
		return nil
	}
	if _, err := rule.Compile(size, o.layout); err != nil {
		return Misusef("impossible rules: %v", err)
	}
	return nil
}

// Size returns the size that the boxes or regions are for, or 0 without any.
func (o *RuleOptions) Size() int { return rule.Text{Box: o.Box, Regions: o.Regions}.Size() }

// IsSet reports, after Parse, whether the options change anything.
func (o *RuleOptions) IsSet() bool { return len(o.layout)+len(o.others) > 0 }

// For returns, after Parse, the rules for a size: those of the options, added to a
// record's own if it has any.
func (o *RuleOptions) For(size int, own *sudoku.Rules) (*sudoku.Rules, error) {
	if o.last.size == size && o.last.own.Equal(own) {
		return o.last.full, nil
	}
	specs := slices.Concat(o.layout, o.others)
	boxRows, _ := own.Box()
	for _, c := range own.Constraints() {
		// A record's boxes give way to the options. A jigsaw must agree with them.
		givesWay := rule.Spec(c).IsLayout() && boxRows != 0 && len(o.layout) > 0
		if !givesWay {
			specs = append(specs, rule.Spec(c))
		}
	}
	full, err := rule.Compile(size, specs)
	if err != nil {
		return nil, err
	}
	o.last.size, o.last.own, o.last.full = size, own, (*sudoku.Rules)(full)
	return o.last.full, nil
}

// Apply gives a puzzle the rules of the options, and checks that it can have them.
func (o *RuleOptions) Apply(p *sudoku.Puzzle) (err error) {
	if o.IsSet() {
		p.Rules, err = o.For(p.Size(), p.Rules)
	} else {
		_, err = p.ResolveRules()
	}
	return err
}

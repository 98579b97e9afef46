package sudoku

import (
	"encoding/json"
	"errors"

	"github.com/sudoku/sudoku/internal/rule"
)

// rulesJSON has the keys that the command and the HTTP API use.
type rulesJSON struct {
	Size    int         `json:"size,omitempty"`
	Box     string      `json:"box,omitempty"`
	Regions string      `json:"regions,omitempty"`
	Extras  string      `json:"rules,omitempty"`
	Clues   []rule.Spec `json:"constraints,omitempty"`
}

// MarshalJSON returns an object with "size", and with whichever of "box", "regions",
// "rules" and "constraints" are not ordinary.
func (r *Rules) MarshalJSON() ([]byte, error) {
	b := r.board()
	text := rule.TextOf(b)
	return json.Marshal(rulesJSON{b.Size(), text.Box, text.Regions, text.Extras, rule.CluesOf(b)})
}

// UnmarshalJSON reads what MarshalJSON returns. An unknown key is an error, and so
// is reading into the classic rules, which the whole program shares.
func (r *Rules) UnmarshalJSON(text []byte) error {
	if classic, err := NewRules(r.Size()); err == nil && r == classic {
		return errors.New("the classic rules cannot be overwritten: read into a nil *Rules")
	}
	var object rulesJSON
	if err := rule.UnmarshalStrictly(text, &object); err != nil {
		return err
	}
	specs, err := rule.Text{Box: object.Box, Regions: object.Regions, Extras: object.Extras}.Parse(object.Size)
	if err != nil {
		return err
	}
	specs = append(specs, object.Clues...)
	if object.Size == 0 && specs == nil {
		*r = Rules{}
		return nil
	}
	compiled, err := rule.Compile(object.Size, specs)
	if err == nil {
		*r = Rules(*compiled)
	}
	return err
}

package sudoku

import (
	"strings"

	"github.com/sudoku/sudoku/internal/rule"
)

// Constraint is one rule, for [NewRules]: a kind, and any cells and values that it
// has. Constraints can be compared with ==.
type Constraint rule.Spec

// Boxes sets the shape of the boxes. Rows times cols must be the size.
func Boxes(rows, cols int) Constraint { return Constraint(rule.Boxes(rows, cols)) }

// Regions replaces the boxes with jigsaw regions. It takes a label for each cell
// in reading order; cells with the same label must hold every digit once.
func Regions(labels []int) Constraint { return Constraint(rule.Regions(labels)) }

// Diagonals requires both long diagonals to hold every digit once.
func Diagonals() Constraint { return Constraint(rule.Diagonal.New(nil)) }

// Windoku adds square windows that hold every digit once. They lie one cell from
// the edge and from each other, so a 9×9 grid has four. The size must be a square.
func Windoku() Constraint { return Constraint(rule.Windoku.New(nil)) }

// AntiKnight forbids the same digit in two cells a chess knight's move apart.
func AntiKnight() Constraint { return Constraint(rule.AntiKnight.New(nil)) }

// AntiKing forbids the same digit in two cells that touch, even at a corner.
func AntiKing() Constraint { return Constraint(rule.AntiKing.New(nil)) }

// ParseConstraint reads what [Constraint.String] returns: the name of a rule that
// has no cells, such as "diagonal", or a tag such as "cage=12:r1c1,r1c2". Case does
// not matter, nor do hyphens in a name.
func ParseConstraint(name string) (Constraint, error) {
	parse := rule.ParseExtra
	if strings.Contains(name, "=") {
		parse = rule.ParseTag
	}
	spec, err := parse(rule.CloseUp(name))
	return Constraint(spec), err
}

// Kind returns the name of the constraint's kind, such as "boxes", "antiking" or "cage".
func (c Constraint) Kind() string { return rule.Spec(c).Kind() }

// Cells returns the cells of a clue, in order.
func (c Constraint) Cells() (cells []Cell) {
	for _, place := range rule.Spec(c).Cells() {
		cells = append(cells, Cell(place))
	}
	return cells
}

// Values returns the constraint's numbers, such as a cage's sum.
func (c Constraint) Values() []int { return rule.Spec(c).Values() }

// String returns the kind, then any values and cells: "cage=12:r1c1,r1c2".
func (c Constraint) String() string { return rule.Spec(c).String() }

// MarshalJSON returns an object such as {"kind":"cage","cells":["r1c1","r1c2"],"value":12}.
// Several numbers are an array, "values".
func (c Constraint) MarshalJSON() ([]byte, error) { return rule.Spec(c).MarshalJSON() }

// UnmarshalJSON reads what MarshalJSON returns. An unknown kind or key is an error.
func (c *Constraint) UnmarshalJSON(text []byte) error { return (*rule.Spec)(c).UnmarshalJSON(text) }

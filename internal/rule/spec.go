package rule

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/sudoku/sudoku/internal/board"
)

// Spec is a constraint, or a layout, as it was asked for: it has no size yet, and
// has not been checked. It is immutable and comparable.
type Spec struct {
	kind          string
	cells, values string // varints; a cell is its row and then its column
}

// The kinds of Spec that set the layout. They are no Kind.
const (
	boxesKind   = "boxes"
	regionsKind = "regions"
)

// Boxes asks for boxes of a shape.
func Boxes(rows, cols int) Spec { return Spec{kind: boxesKind, values: pack(rows, cols)} }

// Regions asks for a jigsaw, by a label for each cell.
func Regions(labels []int) Spec { return Spec{kind: regionsKind, values: pack(labels...)} }

// New returns a constraint of the kind.
func (k *Kind) New(cells []Place, values ...int) Spec {
	numbers := make([]int, 0, 2*len(cells))
	for _, cell := range cells {
		numbers = append(numbers, cell.Row, cell.Col)
	}
	return Spec{kind: k.Name, cells: pack(numbers...), values: pack(values...)}
}

// SpecOf returns a constraint of a board as it could be asked for.
func SpecOf(b *board.Board, c board.Constraint) Spec {
	cells := make([]Place, len(c.Cells))
	for i, cell := range c.Cells {
		cells[i] = Place{cell / b.Size(), cell % b.Size()}
	}
	return KindOf(c).New(cells, c.Values...)
}

func pack(numbers ...int) string {
	packed := make([]byte, 0, 64)
	for _, n := range numbers {
		packed = binary.AppendVarint(packed, int64(n))
	}
	return string(packed)
}

func unpack(packed string) []int {
	if packed == "" {
		return nil
	}
	numbers := make([]int, 0, len(packed))
	for rest := []byte(packed); len(rest) > 0; {
		n, length := binary.Varint(rest)
		numbers, rest = append(numbers, int(n)), rest[length:]
	}
	return numbers
}

// Kind returns the name of the kind, or "boxes" or "regions".
func (s Spec) Kind() string { return s.kind }

// IsLayout reports whether s asks for boxes or regions.
func (s Spec) IsLayout() bool { return s.kind == boxesKind || s.kind == regionsKind }

// Cells returns the cells in order.
func (s Spec) Cells() (cells []Place) {
	numbers := unpack(s.cells)
	cells = slices.Grow(cells, len(numbers)/2)
	for i := 0; i < len(numbers); i += 2 {
		cells = append(cells, Place{numbers[i], numbers[i+1]})
	}
	return cells
}

// Values returns the numbers in order.
func (s Spec) Values() []int { return unpack(s.values) }

// String returns the tag that [ParseTag] reads: "cage=12:r1c1,r1c2", "odd=r5c5" or
// "antiking".
func (s Spec) String() string {
	var values, cells, parts []string
	for _, value := range s.Values() {
		values = append(values, strconv.Itoa(value))
	}
	for _, cell := range s.Cells() {
		cells = append(cells, cell.String())
	}
	for _, list := range [][]string{values, cells} {
		if list != nil {
			parts = append(parts, strings.Join(list, ","))
		}
	}
	if parts == nil {
		return s.kind
	}
	return s.kind + "=" + strings.Join(parts, ":")
}

// ParseTag reads what [Spec.String] returns. Two cells with a hyphen between them,
// such as r3c1-r3c9, stand for all the cells of a straight line.
func ParseTag(tag string) (Spec, error) {
	if StartsWithCell(tag) {
		return Spec{}, fmt.Errorf("%.40q is apart from its clue, whose cells need commas between them", tag)
	}
	name, rest, _ := strings.Cut(tag, "=")
	var cells []Place
	var values []int
	for _, item := range strings.FieldsFunc(rest, func(r rune) bool { return r == ',' || r == ':' }) {
		if value, err := strconv.Atoi(item); err == nil && cells == nil {
			values = append(values, value)
			continue
		}
		line, err := parseLine(item)
		if err != nil {
			return Spec{}, fmt.Errorf("%.40s: %w", name, err)
		}
		cells = append(cells, line...)
	}
	return specNamed(name, cells, values)
}

func specNamed(name string, cells []Place, values []int) (Spec, error) {
	if (name == boxesKind || name == regionsKind) && cells == nil {
		return Spec{kind: name, values: pack(values...)}, nil
	}
	k := Find(name)
	if k == nil {
		return Spec{}, fmt.Errorf("unknown kind of constraint %.40q", name)
	}
	return k.New(cells, values...), nil
}

// specJSON has Value for one number, and Values for several.
type specJSON struct {
	Kind   string  `json:"kind"`
	Cells  []Place `json:"cells,omitempty"`
	Value  *int    `json:"value,omitempty"`
	Values []int   `json:"values,omitempty"`
}

// MarshalJSON returns an object such as {"kind":"cage","cells":["r1c1","r1c2"],"value":12}.
func (s Spec) MarshalJSON() ([]byte, error) {
	object := specJSON{Kind: s.kind, Cells: s.Cells(), Values: s.Values()}
	if len(object.Values) == 1 {
		object.Value, object.Values = &object.Values[0], nil
	}
	return json.Marshal(object)
}

// UnmarshalJSON reads what MarshalJSON returns.
func (s *Spec) UnmarshalJSON(text []byte) error {
	var object specJSON
	if err := UnmarshalStrictly(text, &object); err != nil {
		return fmt.Errorf("a constraint: %w", err)
	}
	if object.Value != nil {
		object.Values = append([]int{*object.Value}, object.Values...)
	}
	parsed, err := specNamed(object.Kind, object.Cells, object.Values)
	if err == nil {
		*s = parsed
	}
	return err
}

// UnmarshalStrictly refuses an unknown key, since that could be part of a rule.
func UnmarshalStrictly(text []byte, into any) error {
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields()
	return decoder.Decode(into)
}

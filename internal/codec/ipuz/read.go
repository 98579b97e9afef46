// Package ipuz reads and writes the sudoku files of ipuz, which are JSON.
package ipuz

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/codec"
	"github.com/sudoku/sudoku/internal/codec/clues"
	"github.com/sudoku/sudoku/internal/codec/fpuzzles"
	"github.com/sudoku/sudoku/internal/rule"
)

func init() {
	codec.Register(codec.Format{
		Name: "ipuz", Family: codec.Documents, Holds: codec.Everything &^ codec.AnyCandidates,
		Key: "version", ReadObject: read, Append: appendFile,
	})
}

// The kind of a sudoku is sudokuKind, or that, a slash and one of the variants. A
// version may follow, after a number sign.
const (
	sudokuKind = "http://ipuz.org/sudoku"

	diagonalVariant = "diagonalsudoku"
	windowsVariant  = "hypersudoku"
	jigsawVariant   = "jigsawsudoku"
	killerVariant   = "killersudoku"
	latinVariant    = "latinsquare"
	wordVariant     = "wordoku"
)

// file has the members that we read and write. The type of a cell differs between the two.
type file[Cell any] struct {
	Version    string                     `json:"version"`
	Kind       []string                   `json:"kind"`
	Title      string                     `json:"title,omitempty"`
	Author     string                     `json:"author,omitempty"`
	Intro      string                     `json:"intro,omitempty"`
	Notes      string                     `json:"notes,omitempty"`
	Empty      clues.Word                 `json:"empty,omitempty"`
	Charset    string                     `json:"charset,omitempty"`
	Styles     map[string]json.RawMessage `json:"styles,omitempty"`
	Boxes      *bool                      `json:"boxes"`
	Puzzle     [][]Cell                   `json:"puzzle"`
	Saved      [][]Cell                   `json:"saved,omitempty"`
	Solution   [][]Cell                   `json:"solution,omitempty"`
	Zones      []group                    `json:"zones,omitempty"`
	Cages      []group                    `json:"cages,omitempty"`
	CageBorder string                     `json:"cageborder,omitempty"`
}

// harmlessKeys are the other members of the standard, which hold no rule.
var harmlessKeys = []string{
	"annotation", "block", "checksum", "copyright", "date", "difficulty", "dimensions", "displaycharset", "editor",
	"explanation", "origin", "publication", "publisher", "showoperators", "uniqueid", "url", "volatile",
}

// group is a zone or a cage. A cell is its column and then its row. Programs differ on
// whether those count from 1, as we write them, or from 0.
type group struct {
	Cells    [][2]int        `json:"cells,omitempty"`
	Rect     *[4]int         `json:"rect,omitempty"` // two opposite corners
	Value    int             `json:"value,omitempty"`
	Operator string          `json:"operator,omitempty"`
	Style    json.RawMessage `json:"style,omitempty"`
}

// reader gathers the parts of one file.
type reader struct {
	file[json.RawMessage]
	clues.Draft
	rec      codec.Record
	first    int // the number of the first row and column
	variants []string
	symbols  []string // of the charset
	styled   []int    // the cells that are shaded or marked
}

func read(in *codec.Input, object []byte) (codec.Record, error) {
	var members map[string]json.RawMessage
	if !bytes.Contains(object, []byte("ipuz.org")) || json.Unmarshal(object, &members) != nil ||
		!bytes.Contains(members["kind"], []byte("ipuz.org")) {
		return codec.Record{}, codec.ErrNothing
	}
	maps.DeleteFunc(members, func(name string, value json.RawMessage) bool { return holdsNoRule(in, name, value) })
	var r reader
	if err := r.read(members); err != nil {
		return codec.Record{}, fmt.Errorf("in the ipuz file: %w", err)
	}
	return r.rec, nil
}

// holdsNoRule reports whether a member can be passed over. An extension, whose key is a
// domain, a colon and a name, can be if it is a mere word or number, such as an ID.
func holdsNoRule(in *codec.Input, key string, value json.RawMessage) bool {
	_, name, isExtension := strings.Cut(key, ":")
	if isExtension && !in.KeyOf(name).IsRule() && json.Unmarshal(value, new(clues.Word)) == nil {
		return true
	}
	return slices.Contains(harmlessKeys, key) || in.KeyOf(key).IsIgnored || clues.IsUnset(value) && key != "boxes"
}

func (r *reader) read(members map[string]json.RawMessage) (err error) {
	if err := r.readKinds(members["kind"]); err != nil {
		return err
	}
	object, _ := json.Marshal(members) // it has just been read as JSON
	if err := clues.Decode(object, &r.file); err != nil {
		return err
	}
	r.Size = len(r.Puzzle)
	if err := board.CheckSize(r.Size); err != nil {
		return err
	}
	if !slices.ContainsFunc(slices.Concat(r.Zones, r.Cages), group.hasZero) {
		r.first = 1
	}
	if err := cmp.Or(r.readGrids(), r.readZones(), r.readCages()); err != nil {
		return err
	}
	r.rec.Title, r.rec.Author = r.Title, r.Author
	r.rec.WrittenRules = strings.TrimSpace(r.Intro + "\n" + r.Notes)
	r.rec.Drawings = fpuzzles.Shading(r.styled)
	r.rec.Puzzle.Rules, err = r.Rules()
	return err
}

func (r *reader) readKinds(value json.RawMessage) error {
	var kinds []string
	if err := clues.Decode(value, &kinds); err != nil {
		return err
	}
	for _, kind := range kinds {
		name, _, _ := strings.Cut(strings.Replace(kind, "https:", "http:", 1), "#")
		variant, isSudoku := strings.CutPrefix(name, sudokuKind)
		variant = strings.TrimPrefix(variant, "/")
		known := []string{"", diagonalVariant, windowsVariant, jigsawVariant, killerVariant, latinVariant, wordVariant}
		if !isSudoku || !slices.Contains(known, variant) {
			return fmt.Errorf("the kind %.80q is not supported", kind)
		}
		r.variants = append(r.variants, variant)
	}
	return nil
}

func (r *reader) is(variant string) bool { return slices.Contains(r.variants, variant) }

// readZones reads the regions of a jigsaw, which come first, and any others.
func (r *reader) readZones() error {
	if r.is(diagonalVariant) {
		r.Add(rule.Diagonal, nil)
	}
	if r.is(windowsVariant) {
		r.Add(rule.Windoku, nil)
	}
	hasBoxes := !r.is(jigsawVariant) && !r.is(latinVariant)
	if r.Boxes != nil && !r.is(jigsawVariant) {
		hasBoxes = *r.Boxes
	}
	labels, regions := make([]int, r.Size*r.Size), 0
	for _, zone := range r.Zones {
		cells, err := r.cellsOf(zone)
		if err != nil {
			return err
		}
		if zone.Value != 0 || len(cells) != r.Size {
			return fmt.Errorf("the zone at %v is not a plain set of %d cells", cells[0], r.Size)
		}
		isTaken := func(cell rule.Place) bool { return labels[cell.Row*r.Size+cell.Col] != 0 }
		if hasBoxes || r.is(latinVariant) || slices.ContainsFunc(cells, isTaken) {
			r.Add(rule.ExtraRegion, cells)
			continue
		}
		regions++
		for _, cell := range cells {
			labels[cell.Row*r.Size+cell.Col] = regions
		}
	}
	switch {
	case regions == r.Size:
		r.Specs = append(r.Specs, rule.Regions(labels))
	case regions > 0 || r.is(jigsawVariant):
		return fmt.Errorf("a jigsaw needs %d zones that cover the grid, and this has %d", r.Size, regions)
	case !hasBoxes && len(r.Cages) > 0 && !r.is(killerVariant):
		return errors.New("cages without boxes are those of calcudoku, which is not supported")
	case !hasBoxes:
		r.DropBoxes()
	}
	return nil
}

func (r *reader) readCages() error {
	for _, cage := range r.Cages {
		cells, err := r.cellsOf(cage)
		if err != nil {
			return err
		}
		if cage.Operator != "" && cage.Operator != "+" {
			return fmt.Errorf("the cage at %v has the operator %.8q, which is not supported", cells[0], cage.Operator)
		}
		r.Add(rule.Cage, cells, cage.Value)
	}
	return nil
}

func (g group) hasZero() bool {
	isOnZero := func(cell [2]int) bool { return cell[0] == 0 || cell[1] == 0 }
	return slices.ContainsFunc(g.Cells, isOnZero) || g.Rect != nil && slices.Contains(g.Rect[:], 0)
}

func (r *reader) cellsOf(g group) (cells []rule.Place, err error) {
	pairs := g.Cells
	if corners := g.Rect; corners != nil {
		if slices.Min(corners[:]) < r.first || slices.Max(corners[:]) >= r.first+r.Size {
			return nil, fmt.Errorf("the rectangle %v is off the grid", *corners)
		}
		for row := corners[1]; row <= corners[3]; row++ {
			for col := corners[0]; col <= corners[2]; col++ {
				pairs = append(pairs, [2]int{col, row})
			}
		}
	}
	if len(pairs) == 0 || len(pairs) > r.Size {
		return nil, fmt.Errorf("a zone or cage has %d cells, and may have from 1 to %d", len(pairs), r.Size)
	}
	for _, pair := range pairs {
		cells = append(cells, rule.Place{Row: pair[1] - r.first, Col: pair[0] - r.first})
		if r.CheckCell(cells[len(cells)-1]) != nil {
			return nil, fmt.Errorf("the cell %v is off the grid, whose columns and rows count from %d", pair, r.first)
		}
	}
	return cells, nil
}

package generate

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sudoku/sudoku/generate/internal/clues"
	"github.com/sudoku/sudoku/internal/human/words"
)

// Variant is a kind of clue that puzzles can be made with.
type Variant string

// The variants.
const (
	Killer       Variant = "killer"        // cages with sums, which cover the grid
	Thermo       Variant = "thermo"        // lines that rise from a bulb
	Arrow        Variant = "arrow"         // lines that sum to their circle
	Kropki       Variant = "kropki"        // a dot between all neighbours that differ by 1, or by a factor of 2
	XV           Variant = "xv"            // a mark between all neighbours that sum to 10 or 5
	Greater      Variant = "greater"       // signs between neighbours
	Sandwich     Variant = "sandwich"      // the sum between the least and the greatest digit of a row or column
	LittleKiller Variant = "little-killer" // the sums of diagonals
	Whisper      Variant = "whisper"       // lines whose neighbours differ by at least half the size
	Renban       Variant = "renban"        // lines of consecutive digits, in any order
	OddEven      Variant = "odd-even"      // cells that are marked odd or even
)

// recipes has the variants in the order in which they are laid: those that need the most
// room first. A killer's cages are not laid and dropped, but cut and joined.
var recipes = []struct {
	variant Variant
	title   string
	lay     func(*clues.Sheet) []clues.Group
}{
	{Killer, "Killer", nil},
	{Whisper, "Whisper", (*clues.Sheet).Whispers},
	{Thermo, "Thermo", (*clues.Sheet).Thermos},
	{Renban, "Renban", (*clues.Sheet).Renbans},
	{Arrow, "Arrow", (*clues.Sheet).Arrows},
	{OddEven, "Odd and even", (*clues.Sheet).Parities},
	{XV, "XV", (*clues.Sheet).XVs},
	{Kropki, "Kropki", (*clues.Sheet).Dots},
	{Greater, "Greater than", (*clues.Sheet).Signs},
	{Sandwich, "Sandwich", (*clues.Sheet).Sandwiches},
	{LittleKiller, "Little killer", (*clues.Sheet).LittleKillers},
}

// Variants returns every variant. The list may grow.
func Variants() []Variant {
	return []Variant{Killer, Thermo, Arrow, Kropki, XV, Greater, Sandwich, LittleKiller, Whisper, Renban, OddEven}
}

// ParseVariants reads names with commas between them. Case and hyphens do not matter,
// and empty text has none.
func ParseVariants(names string) (variants []Variant, err error) {
	if names == "" {
		return nil, nil
	}
	key := func(name string) string { return strings.ToLower(strings.ReplaceAll(strings.TrimSpace(name), "-", "")) }
	for name := range strings.SplitSeq(names, ",") {
		index := slices.IndexFunc(Variants(), func(v Variant) bool { return key(v.String()) == key(name) })
		if index < 0 {
			return nil, unknownVariant(name)
		}
		variants = append(variants, Variants()[index])
	}
	return variants, nil
}

func unknownVariant(name string) error {
	known := strings.Join(words.Map(Variants(), Variant.String), ", ")
	return fmt.Errorf("unknown variant %.40q: the variants are %s", name, known)
}

// String returns the variant's name, such as "little-killer".
func (v Variant) String() string { return string(v) }

// Title returns the variant's name for a heading or a menu, such as "Little killer".
func (v Variant) Title() string {
	for _, r := range recipes {
		if r.variant == v {
			return r.title
		}
	}
	return string(v)
}

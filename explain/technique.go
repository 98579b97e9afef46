package explain

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/sudoku/sudoku/internal/human/technique"
)

// Technique is a kind of step. The zero Technique is none of them. Its number
// says nothing about its difficulty.
type Technique uint8

// The techniques. New ones go at the end, since programs may rely on the numbers.
const (
	FullHouse Technique = iota + 1
	HiddenSingle
	DirectPointing
	DirectClaiming
	DirectHiddenPair
	NakedSingle
	DirectHiddenTriple
	Pointing
	Claiming
	CommonPeer // only under rules beyond rows, columns and boxes
	NakedPair
	XWing
	HiddenPair
	NakedTriple
	Swordfish
	HiddenTriple
	XYWing
	XYZWing
	UniqueRectangle
	UniqueLoop
	NakedQuad
	Jellyfish
	HiddenQuad
	BUG
	AlignedPair
	XCycle
	YCycle
	Skyscraper
	TwoStringKite
	TurbotFish
	XChain
	XYChain
	MixedCycle
	MixedChain
	AlignedTriple
	Nishio
	CellChains
	UnitChains
	DynamicChains
	DynamicChainsPlus
	NestedChains
)

// The techniques that players learn and Sudoku Explainer lacks. [Steps] and the
// [PlayerPath] use them, on boards up to 16×16.
const (
	FinnedXWing Technique = iota + 42
	FinnedSwordfish
	FinnedJellyfish
	ComplexFish
	EmptyRectangle
	SimpleColouring
	MultiColouring
	WWing
	WXYZWing
	RemotePair
	HiddenRectangle
	AvoidableRectangle
	SueDeCoq
	ALSXZ
	ALSXYWing
	ALSChain
	DeathBlossom
	AIC
	GroupedAIC
	ALSAIC
	Medusa
)

// The techniques for variants. Every path uses them on a board with clues, but for
// Leftovers, which is for jigsaws on the [PlayerPath].
const (
	ClueSingle Technique = iota + 63
	ClueLimits
	ClueCandidates
	ClueDigit
	InniesOuties
	Leftovers
	ClueChains
)

func (t Technique) descriptor() *technique.Technique { return technique.Of(technique.ID(t)) }

// Title returns the technique as it stands in a sentence, such as "X-wing".
func (t Technique) Title() string {
	return cmp.Or(t.descriptor().Title, strings.ReplaceAll(t.String(), "-", " "))
}

// Techniques returns the techniques of Sudoku Explainer's ladder, easiest first.
// The list never changes.
func Techniques() []Technique {
	return slices.DeleteFunc(slices.Clone(easiestFirst()), func(t Technique) bool { return t > NestedChains })
}

// AllTechniques returns every technique, easiest first. The list may grow.
func AllTechniques() []Technique { return slices.Clone(easiestFirst()) }

var easiestFirst = sync.OnceValue(func() (all []Technique) {
	for t := range Technique(technique.Limit) {
		if t.descriptor().Name != "" {
			all = append(all, t)
		}
	}
	slices.SortStableFunc(all, func(a, b Technique) int { return cmp.Compare(a.MinRating(), b.MinRating()) })
	return all
})

// ParseTechnique returns the technique with a name such as "x-wing". Case,
// hyphens, underscores and spaces do not matter.
func ParseTechnique(name string) (Technique, error) {
	var known []string
	wanted := lettersOf(name)
	for _, t := range easiestFirst() {
		if wanted == lettersOf(t.String()) || wanted == lettersOf(t.Title()) {
			return t, nil
		}
		known = append(known, t.String())
	}
	return 0, fmt.Errorf("unknown technique %q: the techniques are %s", name, strings.Join(known, ", "))
}

func lettersOf(name string) string {
	isGap := func(r rune) bool { return r == '-' || r == '_' || r == ' ' }
	letters := strings.ToLower(strings.Join(strings.FieldsFunc(name, isGap), ""))
	return strings.Replace(letters, "coloring", "colouring", 1)
}

// MinRating returns a rating that no step of the technique is below. Unique
// loops and chains rate higher as they get longer.
func (t Technique) MinRating() float64 { return t.descriptor().Least }

// MaxRating returns a rating that no step of the technique is above. It is
// infinite for chains that can have any length.
func (t Technique) MaxRating() float64 { return max(t.descriptor().Least, t.descriptor().Most) }

// String returns the technique's name, such as "x-wing", or "" for the zero
// Technique.
func (t Technique) String() string {
	if t != 0 && t.descriptor().Name == "" {
		return fmt.Sprintf("Technique(%d)", t)
	}
	return t.descriptor().Name
}

// MarshalText returns what String returns. The error is always nil.
func (t Technique) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText reads what [ParseTechnique] reads. Empty text is the zero
// Technique.
func (t *Technique) UnmarshalText(text []byte) error { return unmarshalName(t, text, ParseTechnique) }

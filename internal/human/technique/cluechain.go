package technique

import (
	"slices"

	"github.com/sudoku/sudoku/internal/human/chain"
	"github.com/sudoku/sudoku/internal/human/words"
)

const ClueChains ID = 69

// nestedClueChains is the rung whose chains may use other such chains.
const nestedClueChains ID = Limit - 4

// A board with clues has so many candidates that weighing every chain takes too
// long, so these take the best of the first few.
func init() {
	plain := chain.Mode{Kind: chain.Kind{ID: ClueChains, Base: 8.5}, Dynamic: true, Enough: 4}
	plain.Lemmas = slices.Concat([]Finder{oneClue(ClueCandidates, allCandidates), inniesAndOuties(mostOpenSpareCells)},
		lemmaFinders(1), []Finder{clueDigit})
	define(ClueChains, Technique{Name: "clue-chains", Title: "forcing chain with clues",
		Least: plain.Base, Most: unbounded, Find: plain.Find, Word: words.Forcing,
		RestsOn: onLinks, IsSlow: true, UsesClues: true})

	nested := chain.Mode{Kind: chain.Kind{ID: ClueChains, Base: 9.5}, Dynamic: true, Enough: 1}
	nested.Lemmas = append(slices.Clip(plain.Lemmas), plain.Find)
	define(nestedClueChains, Technique{Least: nested.Base, Find: nested.Find, IsSlow: true, UsesClues: true})
}

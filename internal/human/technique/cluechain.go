package technique

import (
	"slices"

	"github.com/sudoku/sudoku/internal/human/chain"
	"github.com/sudoku/sudoku/internal/human/words"
)

const ClueChains ID = 69

func init() {
	define(ClueChains, Technique{Name: "clue-chains", Title: "forcing chain with clues",
		Least: clueChainsValue, Most: unbounded, Find: clueChains().Find, Word: words.Forcing,
		RestsOn: onLinks, IsSlow: true, UsesClues: true})
}

const clueChainsValue, nestedClueChainsValue = 8.5, 9.5

// clueChains takes the best of the first few chains. A board with clues has so many
// candidates that weighing them all takes too long.
func clueChains() chain.Mode {
	ofClues := []Finder{oneClue(ClueCandidates, allCandidates), inniesAndOuties(mostOpenSpareCells)}
	return chain.Mode{Kind: chain.Kind{ID: ClueChains, Base: clueChainsValue}, Dynamic: true, Enough: 4,
		Lemmas: slices.Concat(ofClues, lemmaFinders(1), []Finder{clueDigit})}
}

// nestedClueChains may use other such chains as lemmas.
func nestedClueChains() chain.Mode {
	mode := clueChains()
	mode.Base, mode.Enough, mode.Lemmas = nestedClueChainsValue, 1, append(mode.Lemmas, clueChains().Find)
	return mode
}

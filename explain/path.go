package explain

import (
	"fmt"

	"github.com/sudoku/sudoku/internal/human/ladder"
)

// Path is a way of choosing each step. The zero Path is the [ExplainerPath].
type Path string

const (
	// ExplainerPath takes the steps of Sudoku Explainer, on which ratings rest.
	ExplainerPath Path = "explainer"

	// PlayerPath takes the simplest technique that players know by name, and leaves
	// out the steps that no later placement needs.
	PlayerPath Path = "player"
)

func (path Path) ladder() (*ladder.Ladder, error) {
	switch path {
	case "", ExplainerPath:
		return ladder.Explainer, nil
	case PlayerPath:
		return ladder.Player, nil
	}
	return nil, fmt.Errorf("unknown path %q: choose from explainer, player", path)
}

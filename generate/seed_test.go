package generate

import (
	"fmt"
	"hash/crc32"
	"testing"

	"github.com/sudoku/sudoku/explain"
)

// Users keep seeds in place of puzzles, so no checksum here may change. Package compat
// holds the classic orders in the same way.
func TestASeedKeepsItsPuzzles(t *testing.T) {
	type pin struct {
		order    Options
		checksum uint32
	}
	small := rules(6)
	pins := map[string]pin{
		"text":    {Options{Seed: SeedOf("2026-01-01/easy"), Level: explain.Easy}, 0x599bfe55},
		"pattern": {Options{Rules: small, Pattern: "x..x.. .x..x. ..x..x x.x... ...x.x .x...."}, 0x2cf0313c},
		"minutes": {Options{MinMinutes: 5, MaxMinutes: 8}, 0x6f9bb2ed},
		"w-wing":  {Options{Needs: explain.WWing}, 0x8b7251c2},
		"aic":     {Options{Needs: explain.GroupedAIC}, 0x65257b9b},
		"9×9":     {Options{Variants: []Variant{Killer}, Level: explain.Medium, Symmetry: Rotate180}, 0x380eb65a},
		"mixed":   {Options{Variants: []Variant{Thermo, XV}, Rules: small, Jigsaw: true}, 0xe624ea3a},
	}
	for variant, checksum := range map[Variant]uint32{
		Killer: 0xcfb2272a, Thermo: 0x74ab47dd, Arrow: 0x58822ad6, Kropki: 0x05c27163,
		XV: 0xdf740599, Greater: 0x2663cec5, Sandwich: 0x5163ddd7, LittleKiller: 0x5fd4c283,
		Whisper: 0xb5acf8b9, Renban: 0xfe3e8e00, OddEven: 0x0ec674ae,
	} {
		pins[variant.String()] = pin{Options{Variants: []Variant{variant}, Rules: small}, checksum}
	}
	for name, p := range pins {
		t.Run(name, func(t *testing.T) {
			text := ""
			for _, r := range take(t, 2, p.order) {
				text += fmt.Sprintln(r.Puzzle.Givens, r.Puzzle.Rules.Constraints())
			}
			if got := crc32.ChecksumIEEE([]byte(text)); got != p.checksum {
				t.Errorf("the checksum is %#08x, and not %#08x:\n%s", got, p.checksum, text)
			}
		})
	}
}

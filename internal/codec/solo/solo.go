// Package solo reads and writes the game IDs of Simon Tatham's Solo.
package solo

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/codec"
	"github.com/sudoku/sudoku/internal/codec/clues"
	"github.com/sudoku/sudoku/internal/codec/grid"
	"github.com/sudoku/sudoku/internal/codec/notation"
	"github.com/sudoku/sudoku/internal/rule"
)

func init() {
	codec.Register(codec.Format{
		Name: "solo", Family: codec.Lines, Holds: codec.AnySize | codec.AnyRules,
		Claims: isSolo, ReadText: readSolo, Append: appendSolo,
	})
}

// A game ID of Simon Tatham's Solo is PARAMETERS:GRID, then for a jigsaw ,WALLS, and
// then for a killer the ,WALLS of its cages and their ,SUMS.

const parameterChars = "0123456789xjkdtbiaeurm"

// cutSolo parts an ID, which may be the end of a link.
func cutSolo(text string) (parameters, rest string, isSeed, ok bool) {
	if _, id, isLink := strings.Cut(text, "solo.html#"); isLink {
		text = strings.NewReplacer("%3A", ":", "%2C", ",", "%23", "#").Replace(id)
	}
	end := strings.IndexAny(text, ":#")
	if end < 2 || end > 16 || !notation.DigitChars.Has(rune(text[0])) {
		return "", "", false, false
	}
	parameters, rest = text[:end], text[end+1:]
	after := strings.TrimLeft(parameters, "0123456789")
	hasBoxes := len(after) > 1 && after[0] == 'x' && notation.DigitChars.Has(rune(after[1]))
	areParameters := (hasBoxes || strings.HasPrefix(after, "j")) && strings.Trim(parameters, parameterChars) == ""
	isJSudoku := strings.Contains(rest, "k:") // 3x3::k:
	ok = areParameters && rest != "" && !strings.ContainsAny(rest, " .\t") && !isJSudoku
	return parameters, rest, text[end] == '#', ok
}

func isSolo(text string) bool {
	_, _, _, ok := cutSolo(text)
	return ok
}

func cutNumber(text string) (n int, rest string) {
	rest = strings.TrimLeft(text, "0123456789")
	n, _ = strconv.Atoi(text[:len(text)-len(rest)])
	return min(n, 999), rest
}

func readSolo(_ *codec.Input, text string) (rec codec.Record, err error) {
	parameters, rest, isSeed, _ := cutSolo(text)
	if isSeed {
		return rec, errors.New("this is a random seed of Solo (with '#'), which holds no grid: " +
			"copy the game ID (with ':') from Game > Specific")
	}
	rows, flags := cutNumber(parameters)
	cols := 1
	if flags[0] == 'x' {
		cols, flags = cutNumber(flags[1:])
	}
	d := clues.Draft{Size: rows * cols}
	if err := board.CheckSize(d.Size); err != nil {
		return rec, err
	}
	isJigsaw, isKiller := strings.Contains(flags, "j") || cols == 1 || rows == 1, strings.Contains(flags, "k")
	parts := strings.Split(rest, ",")
	digits, err := parseSoloGrid(parts[0], d.Size, d.Size)
	switch {
	case err != nil:
	case isKiller && len(parts) != 3+notation.OneIf(isJigsaw):
		err = errors.New("a killer's Solo ID ends with its cages and its sums, each after a comma")
	case !isKiller && len(parts) != 1+notation.OneIf(isJigsaw):
		err = errors.New("a Solo ID has regions after a comma if it is a jigsaw, and only then")
	case isJigsaw:
		err = readRegions(&d, parts[1])
	case rows != board.OrdinaryBoxRows(d.Size):
		d.Specs = append(d.Specs, rule.Boxes(rows, cols))
	}
	if err == nil && isKiller {
		err = readCages(&d, parts[len(parts)-2], parts[len(parts)-1])
	}
	if err != nil {
		return rec, err
	}
	if strings.Contains(flags, "x") {
		d.Add(rule.Diagonal, nil)
	}
	rec.Puzzle.Givens = sudoku.MustGrid(digits)
	rec.Puzzle.Rules, err = d.Rules()
	return rec, err
}

func readRegions(d *clues.Draft, walls string) error {
	regions, err := parseSoloWalls(walls, d.Size)
	if err != nil {
		return err
	}
	if found := slices.Max(regions) + 1; found != d.Size {
		return fmt.Errorf("the Solo ID has %s, and needs %d", notation.Plural(found, "region"), d.Size)
	}
	d.Specs = append(d.Specs, rule.Regions(regions))
	return nil
}

// parseSoloGrid reads numbers up to the highest, with a letter for each run of blanks.
func parseSoloGrid(text string, size, highest int) (digits []uint8, err error) {
	for text != "" && len(digits) <= size*size {
		switch c := text[0]; {
		case 'a' <= c && c <= 'z':
			digits, text = append(digits, make([]uint8, c-'a'+1)...), text[1:]
		case c == '_':
			text = text[1:]
		default:
			digit, rest := cutNumber(text)
			if digit < 1 || digit > highest {
				return nil, fmt.Errorf("cell %d of the Solo ID, at %s, is not a digit from 1 to %d",
					len(digits)+1, notation.Excerpt(text), highest)
			}
			digits, text = append(digits, uint8(digit)), rest
		}
	}
	if len(digits) != size*size {
		return nil, fmt.Errorf("the Solo ID has %s, and a %d×%[2]d puzzle has %d",
			notation.Plural(len(digits), "cell"), size, size*size)
	}
	return digits, nil
}

// soloEdge returns the cell to the right of an inner edge or below it. The upright
// edges come first, by rows, and then the level ones by columns.
func soloEdge(edge, size int) (cell int, isUpright bool) {
	if upright := size * (size - 1); edge >= upright {
		edge -= upright
		return (edge%(size-1)+1)*size + edge/(size-1), false
	}
	return edge/(size-1)*size + edge%(size-1) + 1, true
}

// soloRun is the most open edges that a letter stands for. The letter z is that
// many with no wall after them.
const soloRun = 25

// parseSoloWalls returns the area of each cell, numbered as they first appear.
func parseSoloWalls(text string, size int) (areas []int, err error) {
	edges := 2 * size * (size - 1)
	wallLeft, wallAbove := make([]bool, size*size), make([]bool, size*size)
	edge := 0
	for _, c := range []byte(text) {
		if c != '_' && (c < 'a' || c > 'z') {
			return nil, fmt.Errorf("%q is no part of the walls of a Solo ID", c)
		}
		if c != '_' {
			edge += min(int(c-'a')+1, soloRun)
		}
		if c == 'z' {
			continue
		}
		if cell, isUpright := soloEdge(edge, size); edge < edges {
			wallLeft[cell], wallAbove[cell] = wallLeft[cell] || isUpright, wallAbove[cell] || !isUpright
		}
		edge++
	}
	if edge != edges+1 { // the list ends with a wall that is no edge
		return nil, fmt.Errorf("the walls of the Solo ID cover %s, and the grid has %d",
			notation.Plural(max(edge-1, 0), "edge"), edges)
	}
	return grid.RegionsWithin(size, wallLeft, wallAbove), nil
}

func appendSolo(dst []byte, rec *codec.Record, _ int) ([]byte, error) {
	b := rec.Board()
	cages, err := cagesText(b)
	if err != nil {
		return nil, err
	}
	rows, cols := b.Box()
	isJigsaw := rows <= 1 || cols == 1
	if isJigsaw {
		dst = fmt.Appendf(dst, "%dj", b.Size())
	} else {
		dst = fmt.Appendf(dst, "%dx%d", rows, cols)
	}
	if clues.Has(b, rule.Diagonal) {
		dst = append(dst, 'x')
	}
	if cages != "" {
		dst = append(dst, 'k')
	}
	dst = appendSoloGrid(append(dst, ':'), rec.Givens().Digits())
	if isJigsaw {
		walls, isWhole := soloWalls(b.Regions(), b.Size())
		if !isWhole {
			return nil, codec.CannotHold("a region that is in pieces")
		}
		dst = append(append(dst, ','), walls...)
	}
	return append(append(dst, cages...), '\n'), nil
}

func appendSoloGrid(dst []byte, digits []uint8) []byte {
	for cell, digit := range digits {
		last := len(dst) - 1
		switch {
		case digit == 0 && cell > 0 && digits[cell-1] == 0 && dst[last] != 'z':
			dst[last]++
		case digit == 0:
			dst = append(dst, 'a')
		case cell > 0 && digits[cell-1] != 0:
			dst = fmt.Appendf(dst, "_%d", digit)
		default:
			dst = fmt.Appendf(dst, "%d", digit)
		}
	}
	return dst
}

// soloWalls writes the walls between areas that are numbered as they first appear. It
// reports whether each is in one piece, since walls cannot show any other.
func soloWalls(regions []int, size int) (walls string, isWhole bool) {
	var text []byte
	edges, run := 2*size*(size-1), 0
	for edge := range edges + 1 {
		cell, isUpright := soloEdge(edge, size)
		if edge < edges && regions[cell] == regions[cell-size+(size-1)*notation.OneIf(isUpright)] {
			run++
			continue
		}
		for ; run > soloRun; run -= soloRun {
			text = append(text, 'z')
		}
		text, run = append(text, "_abcdefghijklmnopqrstuvwxy"[run]), 0
	}
	enclosed, _ := parseSoloWalls(string(text), size)
	return string(text), slices.Equal(enclosed, regions)
}

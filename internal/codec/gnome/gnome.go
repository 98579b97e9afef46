// Package gnome reads the saved games of GNOME Sudoku.
package gnome

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/sudoku/sudoku/internal/codec"
	"github.com/sudoku/sudoku/internal/codec/notation"
)

func init() {
	codec.Register(codec.Format{Name: "gnome", Family: codec.Documents, Key: "cells", ReadObject: read})
}

// save lists the cells that are not empty.
type save struct {
	Cells []struct {
		Position []int // the row and the column, from 0
		Value    int
		Fixed    *bool
		Earmarks []int
	}
}

func read(_ *codec.Input, object []byte) (rec codec.Record, err error) {
	var game save
	err = json.Unmarshal(object, &game)
	if len(game.Cells) == 0 || game.Cells[0].Position == nil && game.Cells[0].Fixed == nil {
		return rec, codec.ErrNothing
	}
	if err != nil {
		return rec, fmt.Errorf("in this game of GNOME Sudoku: %w", err)
	}
	played, isListed := codec.NewGame(9), make([]bool, 81)
	for i, c := range game.Cells {
		if !within(c.Position, 0, 8) || len(c.Position) != 2 || !within([]int{c.Value}, 0, 9) ||
			!within(c.Earmarks, 1, 9) || c.Fixed == nil {
			return rec, fmt.Errorf("item %d of \"cells\" is not a cell of a 9×9 game of GNOME Sudoku", i+1)
		}
		cell := c.Position[0]*9 + c.Position[1]
		if isListed[cell] {
			return rec, fmt.Errorf("%s is listed twice", notation.CellName(cell, 9))
		}
		isListed[cell] = true
		played.Put(cell, c.Value, *c.Fixed)
		played.Mark(cell, c.Earmarks...)
	}
	played.Fill(&rec)
	return rec, nil
}

func within(numbers []int, least, most int) bool {
	return !slices.ContainsFunc(numbers, func(n int) bool { return n < least || n > most })
}

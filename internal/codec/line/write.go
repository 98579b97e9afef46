package line

import (
	"strings"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/codec"
	"github.com/sudoku/sudoku/internal/codec/notation"
	"github.com/sudoku/sudoku/internal/rule"
)

func appendLine(dst []byte, rec *codec.Record, _ int) ([]byte, error) {
	return append(append(dst, rec.String()...), '\n'), nil
}

func appendSDM(dst []byte, rec *codec.Record, _ int) ([]byte, error) {
	return append(append(dst, strings.ReplaceAll(rec.Givens().String(), ".", "0")...), '\n'), nil
}

func appendSukaku(dst []byte, rec *codec.Record, _ int) ([]byte, error) {
	return append(append(dst, sudoku.Candidates(board.Pack(rec.Allowed())).String()...), '\n'), nil
}

func appendJigsaw(dst []byte, rec *codec.Record, _ int) ([]byte, error) {
	layout := rule.LayoutText(rec.Board().Regions())
	if !notation.IsLayout(layout) {
		return nil, codec.CannotHold("regions that are so scattered")
	}
	return append(dst, rec.Givens().String()+layout+"\n"...), nil
}

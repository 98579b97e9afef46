package ops

import (
	"cmp"
	"io"

	"github.com/sudoku/sudoku/internal/codec"
	"github.com/sudoku/sudoku/internal/codec/detect"
	"github.com/sudoku/sudoku/internal/codec/files"
	"github.com/sudoku/sudoku/internal/codec/notation"
)

// Reading is the options of every command that reads puzzles.
type Reading struct {
	RuleOptions
	From     string   `json:"from" schema:"From"`
	Column   string   `json:"column" schema:"Column"`
	Ignore   []string `json:"ignore_columns" doc:"Columns or JSON keys to pass over, whatever their names suggest."`
	Alphabet string   `json:"alphabet" schema:"Alphabet"`

	alphabet notation.Alphabet
}

// Parse checks the options.
func (r *Reading) Parse() (err error) {
	if r.Alphabet != "" {
		r.alphabet, err = notation.ParseAlphabet(r.Alphabet)
	}
	return cmp.Or(Blame("alphabet", err), r.RuleOptions.Parse())
}

// NewReader returns, after Parse, a reader with the options. Give its puzzles to Apply.
func (r *Reading) NewReader(text io.Reader) (*detect.Reader, error) {
	options := codec.Options{Format: r.From, Column: r.Column, Ignore: r.Ignore, Alphabet: r.alphabet}
	return files.NewReader(text, options)
}

package ops

import (
	"slices"

	"github.com/sudoku/sudoku/internal/codec/files"
	"github.com/sudoku/sudoku/internal/codec/notation"
)

// Convert asks for puzzles in another format.
type Convert struct {
	To         string `json:"to" doc:"Any format that the command writes."`
	ToAlphabet string `json:"to_alphabet" schema:"Alphabet"`

	alphabet notation.Alphabet
}

// WritableFormats returns the choices for To.
func WritableFormats() []string {
	return slices.DeleteFunc(files.Formats(), func(name string) bool { return !files.CanWrite(name) })
}

// Validate checks ToAlphabet.
func (q *Convert) Validate() (err error) {
	if q.ToAlphabet != "" {
		q.alphabet, err = notation.ParseAlphabet(q.ToAlphabet)
	}
	return Blame("to_alphabet", err)
}

// Respell gives a record the alphabet that it is to be written in.
func (q *Convert) Respell(rec *Record) {
	if q.ToAlphabet != "" {
		rec.Alphabet = q.alphabet
	}
}

package stream

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"unicode"

	"github.com/sudoku/sudoku/format"
	"github.com/sudoku/sudoku/internal/base/terminal"
	"github.com/sudoku/sudoku/internal/codec"
	"github.com/sudoku/sudoku/internal/ops"
)

// ErrNoInput is returned to a command that would wait for a person to type.
var ErrNoInput = errors.New("no input: name a file, type a puzzle as the argument, or pipe some in")

// Inputs is the opened arguments of a command.
type Inputs struct {
	Size int64 // of them all in bytes, or 0 if that is not known
	Read int64 // so far

	options        *ops.Reading
	arguments      []argument
	records        int64
	session        *Session
	guard          *guard // set if one of them is being replaced
	notesUnchecked bool
	isList         bool // the first record is an item of a JSON array
}

type argument struct {
	name    string
	info    fs.FileInfo // nil for a typed puzzle
	content io.Reader   // nil for a file that is yet to be opened
}

// Open checks the options and that every argument exists, so that a slip is
// reported before any work is done.
func (s *Session) Open(options *ops.Reading, args []string) (*Inputs, error) {
	if err := options.Parse(); err != nil {
		return nil, err
	}
	if len(args) == 0 {
		if terminal.Is(os.Stdin) {
			return nil, ErrNoInput
		}
		args = []string{"-"}
	}
	if runtime.GOOS == "windows" {
		args = expandPatterns(args)
	}
	in := &Inputs{session: s, options: options}
	isSized := true
	for _, text := range args {
		arg, err := argumentOf(text)
		if err != nil {
			return nil, err
		}
		in.arguments = append(in.arguments, arg)
		isSized = isSized && arg.info != nil && arg.info.Mode().IsRegular()
		if isSized {
			in.Size += arg.info.Size()
		} else {
			in.Size = 0
		}
	}
	return in, s.admit(in)
}

func argumentOf(arg string) (argument, error) {
	if arg == "-" {
		info, err := os.Stdin.Stat()
		return argument{"stdin", info, os.Stdin}, err
	}
	info, err := os.Stat(arg)
	switch {
	case err == nil && info.IsDir():
		return argument{}, errors.New(arg + ": is a directory")
	case err == nil:
		return argument{arg, info, nil}, nil
	case looksLikePuzzle(arg):
		return argument{"argument", nil, strings.NewReader(arg)}, nil
	}
	return argument{}, errors.New(arg + ": " + errors.Unwrap(err).Error())
}

// looksLikePuzzle tells a typed puzzle, even a mistyped one, from the name of a
// file that is missing.
func looksLikePuzzle(arg string) bool {
	firstWord, _, _ := strings.Cut(arg, " ") // tags may follow it
	if isMostlyCells(arg) || isMostlyCells(firstWord) || strings.Contains(arg, "\n") || codec.Claimant(arg) != nil {
		return true
	}
	_, err := format.NewReader(strings.NewReader(arg)).Read()
	hasMarks := len(arg) > 8 && strings.ContainsAny(arg[:8], ":#[{")
	return err == nil || hasMarks && !filepath.IsAbs(arg) && filepath.Ext(arg) == ""
}

func isMostlyCells(text string) bool {
	cells := 0
	for _, r := range text {
		if !unicode.IsLower(r) && r != '/' && r != '\\' {
			cells++
		}
	}
	return cells >= 15 && cells >= len(text)*7/8
}

// includes reports whether a regular file is one of the inputs. The file may be nil.
func (in *Inputs) includes(file fs.FileInfo) bool {
	isIt := func(arg argument) bool { return os.SameFile(arg.info, file) && file.Mode().IsRegular() }
	return slices.ContainsFunc(in.arguments, isIt)
}

// reads reports whether a file is among the inputs that have been opened, but for some.
func (s *Session) reads(file fs.FileInfo, except *Inputs) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.ContainsFunc(s.opened, func(in *Inputs) bool { return in != except && in.includes(file) })
}

// admit refuses inputs that an output is already being written over.
func (s *Session) admit(in *Inputs) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.opened = append(s.opened, in)
	if at := slices.IndexFunc(s.replacing, in.includes); at >= 0 {
		return (&guard{path: s.replacing[at].Name()}).refusal("an input")
	}
	return nil
}

// expandPatterns does for a pattern such as *.txt what the shell does not on Windows.
// One that matches nothing stays, since it may be a puzzle with * or ? for blanks.
func expandPatterns(args []string) (expanded []string) {
	for _, arg := range args {
		var matches []string
		if strings.ContainsAny(arg, "*?") {
			matches, _ = filepath.Glob(strings.ReplaceAll(arg, "[", "[[]")) // brackets are ordinary there
		}
		if matches == nil {
			matches = []string{arg}
		}
		expanded = append(expanded, matches...)
	}
	return expanded
}

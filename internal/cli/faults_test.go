//go:build unix

package cli

import (
	"bytes"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"github.com/sudoku/sudoku/internal/stream"
	"github.com/sudoku/sudoku/internal/testkit/corpus"
)

// readers and makers have, by name, the commands that read puzzles and those that
// make them from nothing. Each has the arguments in testdata/quick/NAME, if it needs
// any to write something quickly.
func readers() map[string][]string { return commandsThat(readsPuzzles) }
func makers() map[string][]string  { return commandsThat(makesPuzzles) }

func readsPuzzles(cmd *cobra.Command) bool { return cmd.Flags().Lookup("from") != nil }

func makesPuzzles(cmd *cobra.Command) bool {
	return cmd.Flags().Lookup("output") != nil && cmd.ValidateArgs([]string{"file"}) != nil
}

func commandsThat(fit func(*cobra.Command) bool) map[string][]string {
	found := map[string][]string{}
	for _, cmd := range Describe().Commands() {
		if fit(cmd) {
			args, _ := os.ReadFile("testdata/quick/" + cmd.Name())
			found[cmd.Name()] = strings.Fields(string(args))
		}
	}
	return found
}

func eachCommand(t *testing.T, commands map[string][]string, test func(t *testing.T, args ...string)) {
	if testing.Short() {
		t.Skip("starts many processes")
	}
	for name, args := range commands {
		t.Run(name, func(t *testing.T) { test(t, append([]string{name}, args...)...) })
	}
}

func TestInputThatHoldsNoPuzzle(t *testing.T) {
	noise := make([]byte, 5000)
	rand.NewChaCha8([32]byte{}).Read(noise)
	inputs := map[string][]byte{"empty": nil, "binary": noise, "one long line": bytes.Repeat([]byte{'1'}, 3<<20)}
	paths := []string{t.TempDir()}
	for name, text := range inputs {
		paths = append(paths, filepath.Join(paths[0], name))
		if err := os.WriteFile(paths[len(paths)-1], text, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	eachCommand(t, readers(), func(t *testing.T, args ...string) {
		for _, path := range paths {
			s := startSession(t, append(slices.Clone(args), path)...)
			_, _ = io.Copy(io.Discard, s.out)
			status, message := s.status(), s.stderr.String()
			if status != stream.ExitError || !strings.Contains(message, path) ||
				strings.Contains(message, "goroutine") {
				t.Errorf("%s: exit status %d, and %.200q", filepath.Base(path), status, message)
			}
		}
	})
}

func TestOutputThatFails(t *testing.T) {
	test := func(t *testing.T, args ...string) {
		run := func(args ...string) (int, string) {
			s := startSession(t, args...)
			s.out.Close()
			_, _ = io.WriteString(s.in, corpus.Euler1+"\n") // a maker may have ended already
			s.in.Close()
			return s.status(), s.stderr.String()
		}
		if status, message := run(args...); status != stream.ExitOK || message != "" {
			t.Errorf("closed pipe: exit status %d, and %q", status, message)
		}
		if runtime.GOOS != "linux" {
			return
		}
		status, message := run(append(args, "-o", "/dev/full")...)
		if status != stream.ExitError || !strings.Contains(message, "no space left") {
			t.Errorf("full disk: exit status %d, and %q", status, message)
		}
	}
	eachCommand(t, readers(), test)
	eachCommand(t, makers(), test)
}

func TestEveryCommandCanBeInterrupted(t *testing.T) {
	interrupt := func(t *testing.T, s *session) {
		if err := s.Process.Signal(os.Interrupt); err != nil {
			t.Fatal(err)
		}
		if status := s.status(); status != 130 {
			t.Errorf("exit status %d, and %q", status, &s.stderr)
		}
	}
	eachCommand(t, readers(), func(t *testing.T, args ...string) {
		t.Parallel()
		s := startSession(t, args...)
		// This is more than a pipe holds, so the command is running when it returns.
		_, _ = io.WriteString(s.in, strings.Repeat("# a comment\n", 20_000))
		interrupt(t, s)
	})
	eachCommand(t, makers(), func(t *testing.T, args ...string) {
		t.Parallel()
		s := startSession(t, args...)
		if _, err := s.out.Read(make([]byte, 1)); err != nil {
			t.Fatal(err)
		}
		interrupt(t, s)
	})
}

//go:build unix

package cli

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/stream"
	"github.com/sudoku/sudoku/internal/testkit/corpus"
)

// session is a running sudoku command, which TestMain has put on the PATH.
type session struct {
	*exec.Cmd
	in     io.WriteCloser
	out    io.ReadCloser
	stderr bytes.Buffer
}

func startSession(t *testing.T, args ...string) *session {
	ctx, cancel := context.WithTimeout(t.Context(), 30*time.Second) // a hang fails its own test
	t.Cleanup(cancel)
	s := &session{Cmd: exec.CommandContext(ctx, "sudoku", args...)}
	s.Env = append(os.Environ(), "GORACE=atexit_sleep_ms=0")
	s.in, _ = s.StdinPipe()
	s.out, _ = s.StdoutPipe()
	s.Stderr = &s.stderr
	if err := s.Start(); err != nil {
		t.Fatal(err)
	}
	return s
}

func (s *session) status() int {
	_ = s.Wait() // the status is the error
	return s.ProcessState.ExitCode()
}

func TestAConversationOverAPipe(t *testing.T) {
	for _, args := range [][]string{{"solve"}, {"solve", "--threads=1"}, {"solve", "--all"}} {
		s := startSession(t, args...)
		answers := bufio.NewScanner(s.out)
		for _, turn := range [][2]string{{corpus.Top1, "417369825"}, {corpus.Impossible, "none"},
			{corpus.Euler1, "483921657"}} {
			fmt.Fprintln(s.in, turn[0])
			if !answers.Scan() || !strings.HasPrefix(answers.Text(), turn[1]) {
				t.Errorf("%v: got %q, want %s", args, answers.Text(), turn[1])
			}
		}
		s.in.Close()
		if status := s.status(); status != stream.ExitUnsolved {
			t.Errorf("%v: exit status %d", args, status)
		}
	}
}

func TestAClosedPipeEndsAnEndlessInput(t *testing.T) {
	s := startSession(t, "solve")
	s.out.Close()
	for {
		if _, err := fmt.Fprintln(s.in, corpus.Top1); err != nil {
			break
		}
	}
	if status := s.status(); status != stream.ExitOK || s.stderr.Len() > 0 {
		t.Errorf("exit status %d, and %q", status, &s.stderr)
	}
}

func TestAnInterruptLeavesTheOutputFileAlone(t *testing.T) {
	for _, last := range []string{"", "123456789" + strings.Repeat(".", 72) + "\n"} { // waiting, and working
		folder := t.TempDir()
		path := filepath.Join(folder, "counts.txt")
		if err := os.WriteFile(path, []byte("old"), 0o600); err != nil {
			t.Fatal(err)
		}
		s := startSession(t, "count", "--limit=0", "-o", path)
		// This is more than a pipe holds, so the command is running when it returns.
		fmt.Fprint(s.in, strings.Repeat(corpus.Euler1+"\n", 3000), last)
		if err := s.Process.Signal(os.Interrupt); err != nil {
			t.Fatal(err)
		}
		status := s.status()
		files, _ := os.ReadDir(folder)
		if text, _ := os.ReadFile(path); status != 130 || string(text) != "old" || len(files) != 1 {
			t.Errorf("exit status %d, %d files, and %.20q", status, len(files), text)
		}
	}
}

func TestOutputIsTheSameOnAnyNumberOfThreads(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	full := corpus.RandomSolution(rng, board.Classic9())
	var text strings.Builder
	const lines, badEvery = 3000, 100
	for i := range lines {
		line := sudoku.MustGrid(corpus.Thin(rng, corpus.Isomorph(rng, full), 36+rng.IntN(12))).String()
		if i%badEvery == badEvery-1 {
			line = line[:40] + "#" + line[41:]
		}
		text.WriteString(line + []string{"\n", "\r\n"}[i/700%2])
	}
	var first []byte
	for _, threads := range []string{"1", "2", "5"} {
		s := startSession(t, "solve", "--any", "--threads", threads)
		go func() {
			io.WriteString(s.in, text.String())
			s.in.Close()
		}()
		got, _ := io.ReadAll(s.out)
		if first == nil {
			first = got
		}
		if s.status() != stream.ExitError || !bytes.Equal(got, first) || bytes.Count(got, []byte("\n")) != lines ||
			bytes.Count(got, []byte("invalid")) != lines/badEvery {
			t.Errorf("%s threads: the output differs", threads)
		}
		messages := strings.Split(strings.TrimSpace(s.stderr.String()), "\n")
		if len(messages) != stream.MaxMessages+1 || !strings.HasPrefix(messages[19], "stdin:2000: ") ||
			messages[20] != "sudoku: 10 more messages not shown" {
			t.Errorf("%s threads: %q", threads, messages)
		}
	}
}

func TestAHangupRemovesTheDraft(t *testing.T) {
	folder := t.TempDir()
	s := startSession(t, "solve", "-o", filepath.Join(folder, "solutions.txt"))
	// This is more than a pipe holds, so the command is running when it returns.
	fmt.Fprint(s.in, strings.Repeat(corpus.Euler1+"\n", 3000))
	if signal.Ignored(syscall.SIGHUP) {
		t.Skip("the tests are run under nohup")
	}
	if err := s.Process.Signal(syscall.SIGHUP); err != nil {
		t.Fatal(err)
	}
	status := s.status()
	if files, _ := os.ReadDir(folder); status != 129 || len(files) != 0 {
		t.Errorf("exit status %d, and %v", status, files)
	}
}

func TestAFileThatTheShellOpenedIsAppendedTo(t *testing.T) {
	log := save(t, "log", []byte(corpus.Euler1+"\n"))
	appendTo := func(args ...string) error {
		command := exec.Command("sudoku", args...)
		file := must(os.OpenFile(log, os.O_WRONLY|os.O_APPEND, 0))
		defer file.Close()
		command.Stdout = file
		return command.Run()
	}
	if err := appendTo("count", corpus.Top1, "-o", "/dev/stdout"); err != nil {
		t.Error(err)
	}
	if appendTo("convert", log) == nil {
		t.Error("a file was appended to itself")
	}
	if got := string(must(os.ReadFile(log))); got != corpus.Euler1+"\n1\n" {
		t.Errorf("the log has %q", got)
	}
}

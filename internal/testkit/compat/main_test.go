package compat

import (
	"bytes"
	"cmp"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
	"github.com/sudoku/sudoku/internal/cli"
)

var record = flag.String("record", "", "record the answers that are missing with this released `program`")

// program is the command under test.
var program string

// asCommand, in the environment, makes this program the command. One that was built
// apart could change while go test went on giving this package's cached result.
const asCommand = "SUDOKU_TEST_AS_COMMAND"

func TestMain(m *testing.M) {
	if os.Getenv(asCommand) != "" {
		os.Exit(cli.Main(os.Args[1:]))
	}
	os.Setenv(asCommand, "yes")
	flag.Parse()
	if testing.Short() {
		fmt.Println("skipped: runs the command some hundreds of times")
		return
	}
	self, err := os.Executable()
	if err != nil {
		log.Fatal(err)
	}
	program = cmp.Or(*record, self)
	m.Run()
}

// run returns a command's exit status on a line, and then its standard output.
func run(t *testing.T, args ...string) string {
	command := exec.Command(program, args...)
	command.Dir = "testdata/input"
	output, err := command.Output()
	if _, exited := errors.AsType[*exec.ExitError](err); err != nil && !exited {
		t.Fatal(err)
	}
	return fmt.Sprintf("exit %d\n%s", command.ProcessState.ExitCode(), output)
}

// holdToRelease makes each call, and compares its answer with the one in an archive.
func holdToRelease(t *testing.T, archivePath string, calls []string, answer func(call string) string) {
	archive, err := txtar.ParseFile(archivePath)
	if err != nil {
		t.Fatal(err)
	}
	released := map[string]string{}
	for _, file := range archive.Files {
		released[file.Name] = string(file.Data)
	}
	for _, call := range calls {
		got := answer(call)
		want, isPinned := released[call]
		switch {
		case isPinned:
			if difference := firstDifference(got, want); difference != "" {
				t.Errorf("%s: %s", call, difference)
			}
		case *record != "":
			archive.Files = append(archive.Files, txtar.File{Name: call, Data: []byte(got)})
		default:
			t.Errorf("%s: no answer is recorded", call)
		}
	}
	if *record != "" {
		if err := os.WriteFile(archivePath, txtar.Format(archive), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

// readCalls returns the lines of a file, less comments and blank ones.
func readCalls(t *testing.T, path string) (calls []string) {
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	for line := range bytes.Lines(text) {
		call := strings.TrimSpace(string(line))
		if call != "" && !strings.HasPrefix(call, "#") {
			calls = append(calls, call)
		}
	}
	return calls
}

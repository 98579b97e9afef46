package compat

import (
	"os"
	"strings"
	"testing"
)

// everyForm, in a call, stands for each of the output forms that programs read.
const everyForm = "FORM"

func TestCommandsAnswerAsReleased(t *testing.T) {
	var calls []string
	for _, call := range readCalls(t, "testdata/commands.txt") {
		if !strings.Contains(call, everyForm) {
			calls = append(calls, call)
			continue
		}
		for _, form := range []string{"line", "csv", "json"} {
			calls = append(calls, strings.Replace(call, everyForm, form, 1))
		}
	}
	holdToRelease(t, "testdata/commands.txtar", calls,
		func(call string) string { return run(t, strings.Fields(call)...) })
}

func TestVersion1JournalsResumeAndMerge(t *testing.T) {
	journal := t.TempDir()
	if err := os.CopyFS(journal, os.DirFS("testdata/stored/journal-v1")); err != nil {
		t.Fatal(err)
	}
	want := run(t, "lowclue", "--clues", "8", "grid6.txt")
	if merged := run(t, "lowclue", "--merge", journal); merged != want {
		t.Errorf("the journals hold\n%s\nand a new search finds\n%s", merged, want)
	}
	resumed := run(t, "lowclue", "--clues", "8", "--shard", "1/2", "--journal", journal, "grid6.txt")
	if !strings.HasPrefix(resumed, "exit 0\n") {
		t.Errorf("resuming: %s", resumed)
	}
}

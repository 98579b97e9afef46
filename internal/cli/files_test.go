//go:build unix

package cli

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"io"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/klauspost/compress/zstd"
	"github.com/spf13/cobra"

	"github.com/sudoku/sudoku/format"
	"github.com/sudoku/sudoku/internal/base/terminal"
	"github.com/sudoku/sudoku/internal/codec/source"
	"github.com/sudoku/sudoku/internal/stream"
)

// These tests hold every command, in every container, to three rules: writing onto
// an input loses nothing, every record is accounted for, and timing changes nothing.

// call runs a command in this process. It returns the exit status and the messages.
func call(t *testing.T, args ...string) (status int, messages string) {
	defer debug.SetGCPercent(debug.SetGCPercent(100)) // dedupe changes it
	stderr := must(os.CreateTemp(t.TempDir(), "stderr"))
	defer stderr.Close()
	a := new(app)
	a.Console = terminal.NewConsole(stderr)
	defer a.CleanUp()
	status = a.Conclude(a.execute(t.Context(), args))
	return status, string(must(os.ReadFile(stderr.Name())))
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func commandNamed(name string) *cobra.Command {
	cmd, _, _ := Describe().Find([]string{name})
	return cmd
}

func hasFlag(command, name string) bool { return commandNamed(command).Flag(name) != nil }

func writes(command, form string) bool {
	to := commandNamed(command).Flag("to")
	return to != nil && to.Value.Set(form) == nil
}

// easyPuzzles take few steps, and are no isomorphs of each other.
var easyPuzzles = []string{
	".839216.796734.821251.764935.813297.729564138136798245372689514814253769695417382",
	".839216.796734.821251.764935.813297.729564.38136798245372689514814253769695417382",
}

// container returns a file that holds puzzles, each with the word tag0, tag1 and so
// on beside it. Where its name says so, it also has the word "remark", in no record.
func container(name string, puzzles []string) []byte {
	var file bytes.Buffer
	each := func(before, layout, between, after string) {
		var records []string
		for i, puzzle := range puzzles {
			records = append(records, fmt.Sprintf(layout, puzzle, i))
		}
		file.WriteString(before + strings.Join(records, between) + after)
	}
	switch extension := filepath.Ext(name); {
	case extension == ".gz", extension == ".zst":
		var w io.WriteCloser = gzip.NewWriter(&file)
		if extension == ".zst" {
			w = must(zstd.NewWriter(&file, zstd.WithEncoderLevel(zstd.SpeedFastest)))
		}
		w.Write(container(strings.TrimSuffix(name, extension), puzzles))
		w.Close()
	case name == "bare.txt":
		file.WriteString(strings.Join(puzzles, "\n") + "\n")
	case name == "titles.txt":
		each("", "%s # tag%d", "\n", "\n")
	case name == "words.txt":
		each("", "%s 1.2 tag%d 3", "\n", "\n")
	case name == "remark.txt":
		each("# remark\n\n", "%s # tag%d", "\n", "\n")
	case name == "remark.json":
		each(`{"about": "remark", "puzzles": [`, `{"puzzle": %q, "id": "tag%d"}`, ",\n", "]}")
	case name == "list.json":
		each("[", `{"puzzle": %q, "id": "tag%d"}`, ",\n", "]")
	default:
		w := format.NewWriter(&file, format.Format(extension[1:]))
		for i, puzzle := range puzzles {
			id := format.Field{Name: "id", Text: fmt.Sprint("tag", i)}
			w.WriteRow(format.Record{}, id, format.Field{Name: "puzzle", Text: puzzle})
		}
		w.Close()
	}
	return file.Bytes()
}

func containerNames() []string {
	names := strings.Fields("titles.txt words.txt remark.txt bare.txt remark.json list.json rows.csv.gz list.json.zst")
	for _, f := range format.Formats() {
		if f.HoldsRows() {
			names = append(names, "rows."+string(f))
		}
	}
	return names
}

func save(t *testing.T, name string, content []byte) string {
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, content, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// textOf returns the text of a file, which must be what its name says.
func textOf(t *testing.T, name string, file []byte) string {
	t.Helper()
	switch extension := filepath.Ext(name); extension {
	case ".gz":
		return textOf(t, strings.TrimSuffix(name, extension),
			must(io.ReadAll(must(gzip.NewReader(bytes.NewReader(file))))))
	case ".zst":
		return textOf(t, strings.TrimSuffix(name, extension), must(zstd.DecodeTo(nil, file)))
	case ".json":
		for decoder := json.NewDecoder(bytes.NewReader(file)); decoder.More(); {
			if err := decoder.Decode(new(any)); err != nil {
				t.Fatalf("%s is not JSON: %.200s", name, file)
			}
		}
	case ".xlsx", ".parquet":
		rows := source.New(bytes.NewReader(file))
		text := must(io.ReadAll(rows))
		if rows.Format != extension[1:] {
			t.Fatalf("%s is no such file: %.200s", name, file)
		}
		return string(text)
	}
	return string(file)
}

func TestWritingOntoAnInputKeepsAllOrIsRefused(t *testing.T) {
	puzzles, replaced := easyPuzzles, map[string]bool{}
	eachCommand(t, readers(), func(t *testing.T, args ...string) {
		forms := [][]string{nil}
		for _, form := range []string{"csv", "json"} {
			if writes(args[0], form) {
				forms = append(forms, []string{"--to", form})
			}
		}
		for i, name := range containerNames() {
			before, form := container(name, puzzles), forms[i%len(forms)]
			if strings.Contains(name, ".json") || strings.Contains(name, "rows") {
				form = nil // the name chooses
			}
			path := save(t, name, before)
			status, messages := call(t, slices.Concat(args, form, []string{path, "-o", path})...)
			after := must(os.ReadFile(path))
			if kept, _ := os.ReadFile(path + ".~1~"); name == "bare.txt" && bytes.Equal(kept, before) {
				replaced[args[0]+" "+name] = true
				continue
			}
			if files, _ := os.ReadDir(filepath.Dir(path)); len(files) != 1 {
				t.Errorf("%s: a draft was left", name)
			}
			if status == stream.ExitError {
				if !bytes.Equal(after, before) || messages == "" {
					t.Errorf("%s %v: it failed with %q, and left %.300q", name, form, messages, after)
				}
				continue
			}
			replaced[args[0]+" "+name] = true
			held := slices.Clone(puzzles)
			if name != "bare.txt" {
				held = append(held, "tag0", "tag1")
			}
			if strings.HasPrefix(name, "remark") {
				held = append(held, "remark")
			}
			for _, part := range held {
				if text := textOf(t, name, after); !strings.Contains(text, part) {
					t.Errorf("%s %v: %s is gone from %.600q", name, form, part, text)
				}
			}
		}
	})
	for _, wanted := range []string{
		"dedupe list.json", "dedupe list.json.zst", "dedupe rows.csv.gz", "dedupe rows.xlsx", "dedupe words.txt",
		"convert rows.xlsx", "convert rows.csv", "check rows.csv", "rate rows.json", "shuffle rows.csv",
		"solve bare.txt",
	} {
		if !replaced[wanted] {
			t.Errorf("%s was refused, though nothing would be lost", wanted)
		}
	}
}

func TestAFileIsWhatItsNameSaysOrIsRefused(t *testing.T) {
	input := save(t, "rows.csv", container("rows.csv", easyPuzzles[:1]))
	names := []string{"out.json", "out.xlsx", "out.csv.gz", "out.jsonl.zst"}
	if format.Format("parquet").CanWrite() {
		names = append(names, "out.parquet")
	}
	test := func(t *testing.T, args ...string) {
		for _, name := range names {
			path := filepath.Join(t.TempDir(), name)
			status, messages := call(t, append(slices.Clone(args), "-o", path)...)
			file, err := os.ReadFile(path)
			switch {
			case err == nil && !strings.ContainsAny(textOf(t, name, file), ",{") && args[0] != "print":
				t.Errorf("%s has no fields: %.200q", name, textOf(t, name, file))
			case err != nil && (status != stream.ExitError || writes(args[0], "csv")):
				t.Errorf("%s: exit status %d, and %q", name, status, messages)
			}
		}
	}
	eachCommand(t, readers(), func(t *testing.T, args ...string) { test(t, append(args, input)...) })
	eachCommand(t, makers(), func(t *testing.T, args ...string) {
		if hasFlag(args[0], "count") {
			args = append(args, "--count=2")
		}
		test(t, append(args, "--size=4")...)
	})
}

// answers returns a command's exit status, its lines of JSON and its messages.
func answers(t *testing.T, args ...string) (status int, lines []string, messages string) {
	if hasFlag(args[0], "seed") {
		args = append(args, "--seed=1")
	}
	output := filepath.Join(t.TempDir(), "out.json")
	status, messages = call(t, append(args, "-o", output)...)
	text, _ := os.ReadFile(output)
	return status, slices.Collect(strings.Lines(string(text))), messages
}

// answersEachRecord leaves out the commands whose output is about all of them.
func answersEachRecord(cmd *cobra.Command) bool {
	return readsPuzzles(cmd) && writes(cmd.Name(), "json") && cmd.Name() != "bench"
}

func TestADamagedRecordGetsOneInvalidAndSpoilsNoOther(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	names := slices.DeleteFunc(containerNames(), func(name string) bool { return strings.HasPrefix(name, "remark") })
	whole := slices.Repeat(easyPuzzles[:1], 3)
	commands := commandsThat(answersEachRecord)
	plans := map[string][]int{}
	for _, command := range slices.Sorted(maps.Keys(commands)) {
		plans[command] = random.Perm(len(names))[:len(whole)]
	}
	eachCommand(t, commands, func(t *testing.T, args ...string) {
		for at, choice := range plans[args[0]] {
			name, damaged := names[choice], slices.Clone(whole)
			damaged[at] = damaged[at][:70]
			_, want, _ := answers(t, append(slices.Clone(args), save(t, name, container(name, whole)))...)
			status, got, messages := answers(t, append(slices.Clone(args), save(t, name, container(name, damaged)))...)
			each := len(want) / len(whole)
			isInvalid := func(line string) bool { return strings.Contains(line, `"status":"invalid"`) }
			if status != stream.ExitError || slices.IndexFunc(got, isInvalid) != at*each ||
				!slices.Equal(slices.Delete(got, at*each, at*each+1), slices.Delete(want, at*each, (at+1)*each)) {
				t.Errorf("%s, record %d: exit status %d, %q and %.900q", name, at+1, status, messages, got)
			}
		}
	})
}

func TestAnswersDoNotDependOnHowTheBytesArrive(t *testing.T) {
	defer func(stdin *os.File) { os.Stdin = stdin }(os.Stdin)
	piped := func(t *testing.T, args []string, pieces ...[]byte) (int, []string) {
		r, w, _ := os.Pipe()
		defer r.Close()
		go func() {
			for _, piece := range pieces {
				w.Write(piece)
				time.Sleep(time.Millisecond)
			}
			w.Close()
		}()
		os.Stdin = r
		status, lines, _ := answers(t, slices.Clone(args)...)
		return status, lines
	}
	names := containerNames()
	eachCommand(t, commandsThat(answersEachRecord), func(t *testing.T, args ...string) {
		random := rand.New(rand.NewPCG(uint64(crc32.ChecksumIEEE([]byte(args[0]))), 0))
		for _, choice := range random.Perm(len(names))[:2] {
			file := container(names[choice], slices.Repeat(easyPuzzles[:1], 4))
			wantStatus, want := piped(t, args, file)
			status, got := piped(t, args, slices.Collect(slices.Chunk(file, len(file)/12+random.IntN(30)))...)
			if status != wantStatus || !slices.Equal(got, want) {
				t.Errorf("%s: exit status %d and %.500q,\nbut at once %d and %.500q", names[choice], status, got,
					wantStatus, want)
			}
		}
	})
}

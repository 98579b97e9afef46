//go:build unix

// Package docs checks that the manual is true: its commands run and its links lead
// somewhere. A block fenced as sh is run, and so are the lines after a prompt in
// one fenced as console. The lines under a prompt, if there are any, must be what the
// command prints, with … for text that is left out. A block fenced as shell is only shown.
package docs

import (
	"cmp"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/sudoku/sudoku/internal/cli"
)

// asCommand, in the environment, makes this program the command. One that was built
// apart could change while go test went on giving this package's cached result.
const asCommand = "SUDOKU_TEST_AS_COMMAND"

func TestMain(m *testing.M) {
	if os.Getenv(asCommand) != "" {
		os.Exit(cli.Main(os.Args[1:]))
	}
	os.Setenv(asCommand, "yes")
	m.Run()
}

func pages(t *testing.T) map[string]string {
	paths, _ := filepath.Glob("*.md")
	texts := map[string]string{}
	for _, path := range append(paths, "../README.md") {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		texts[path] = string(text)
	}
	return texts
}

// prelude lets a command end with status 1, which is a verdict on a puzzle, and
// makes any worse status fail the page even from within a pipeline.
const prelude = `set -eu -o pipefail
sudoku() { "$SUDOKU" "$@" || test $? = 1; }
`

// example is a command, or a block of them, and the output that a page shows for it.
type example struct{ command, shown string }

func examplesIn(page string) (examples []example) {
	for _, block := range regexp.MustCompile("(?ms)^```(sh|console)\n(.*?)^```").FindAllStringSubmatch(page, -1) {
		if block[1] == "sh" {
			examples = append(examples, example{command: block[2]})
			continue
		}
		for _, turn := range strings.Split("\n"+strings.TrimSuffix(block[2], "\n"), "\n$ ")[1:] {
			command := regexp.MustCompile(`^(.*[\\|]\n)*.*`).FindString(turn)
			examples = append(examples, example{command, strings.Trim(turn[len(command):], "\n")})
		}
	}
	return examples
}

// shows reports whether the lines of a page stand for a command's output.
func shows(shown, output string) bool {
	pattern := regexp.QuoteMeta(trimLines(shown) + "\n")
	pattern = regexp.MustCompile(`(?m)^…\n`).ReplaceAllLiteralString(pattern, `(.*\n)*`)
	pattern = strings.ReplaceAll(pattern, "…", ".*")
	return regexp.MustCompile("^" + pattern + "$").MatchString(trimLines(output) + "\n")
}

// trimLines drops the space that a reader of the page cannot see.
func trimLines(text string) string {
	return strings.Trim(regexp.MustCompile(`(?m) +$`).ReplaceAllString(text, ""), "\n")
}

func TestShows(t *testing.T) {
	for shown, want := range map[string]bool{
		"a.\nb\nc": true, "a.\n…": true, "…\nc": true, "a…\n…\nb\nc": true,
		"a.\nb": false, "b\nc": false, "..\nb\nc": false, "a…c": false,
	} {
		if shows(shown, "a.\nb \nc\n") != want {
			t.Errorf("%q: want %v", shown, want)
		}
	}
}

func TestCommandsPrintWhatIsShown(t *testing.T) {
	if _, err := exec.LookPath("bash"); err != nil || testing.Short() {
		t.Skip("needs bash, and not -short")
	}
	program, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	total := 0
	for path, text := range pages(t) {
		examples := examplesIn(text)
		total += len(examples)
		t.Run(filepath.Base(path), func(t *testing.T) {
			for i, output := range run(t, program, examples) {
				if e := examples[i]; e.shown != "" && !shows(e.shown, output) {
					t.Errorf("%s\nprints\n%.3000s\nand the page shows\n%s", e.command, output, e.shown)
				}
			}
		})
	}
	if total == 0 {
		t.Error("found no commands")
	}
}

// run runs a page's examples in one shell, and returns all that each printed.
func run(t *testing.T, program string, examples []example) []string {
	const mark = "-- the next example --\n"
	script := prelude
	for _, e := range examples {
		command := strings.ReplaceAll(e.command, "go run ./cmd/sudoku", "sudoku")
		if e.shown != "" { // the page may show a refusal
			command = "{ " + command + "\n} || true"
		}
		script += "printf %s '" + mark + "'\n" + command + "\n"
	}
	bash := exec.CommandContext(t.Context(), "bash", "-c", script)
	bash.Dir, bash.Env = t.TempDir(), append(os.Environ(), "SUDOKU="+program)
	if err := os.CopyFS(filepath.Join(bash.Dir, "examples"), os.DirFS("../examples")); err != nil {
		t.Fatal(err)
	}
	output, err := bash.CombinedOutput()
	outputs := strings.Split(string(output), mark)[1:]
	if err != nil {
		t.Fatalf("%s\n%v:\n%s", examples[len(outputs)-1].command, err, output[max(0, len(output)-1500):])
	}
	return outputs
}

// hasHeading reports whether a page has the heading that a link names after its #.
func hasHeading(page, anchor string) bool {
	for _, heading := range regexp.MustCompile(`(?m)^#+ (.*)`).FindAllStringSubmatch(page, -1) {
		words := regexp.MustCompile(`[^\pL\pN _-]`).ReplaceAllString(heading[1], "")
		if strings.ReplaceAll(strings.ToLower(words), " ", "-") == anchor {
			return true
		}
	}
	return false
}

func TestLinksLeadToFilesAndHeadings(t *testing.T) {
	texts := pages(t)
	for path, text := range texts {
		prose := regexp.MustCompile("(?ms)^```.*?^```").ReplaceAllString(text, "")
		for _, link := range regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]*))?\)`).FindAllStringSubmatch(prose, -1) {
			target, anchor := filepath.Join(filepath.Dir(path), cmp.Or(link[1], filepath.Base(path))), link[2]
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s: %v", path, err)
			}
			if page, _ := os.ReadFile(target); anchor != "" && !hasHeading(string(page), anchor) {
				t.Errorf("%s: %s has no heading #%s", path, target, anchor)
			}
		}
		if filepath.Dir(path) == "." && !strings.Contains(texts["../README.md"], "(docs/"+path+")") {
			t.Errorf("the README does not list %s", path)
		}
	}
}

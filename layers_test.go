package sudoku_test

import (
	"os"
	"os/exec"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/sudoku/sudoku"

// documentedLayers returns the row of each folder in the architecture page's table.
func documentedLayers() map[string]int {
	layers := map[string]int{}
	page := string(must(os.ReadFile("docs/architecture.md")))
	_, table, _ := strings.Cut(page, "| Folder |")
	table, _, _ = strings.Cut(table, "\n\n")
	for row, line := range strings.Split(table, "\n")[2:] {
		folders := strings.Split(line, "|")[1]
		for _, name := range regexp.MustCompile("`([^`]+)`").FindAllStringSubmatch(folders, -1) {
			layers[path.Join(module, name[1])] = row
		}
	}
	return layers
}

// layerOf returns the row of a package, or of the nearest folder around it.
func layerOf(layers map[string]int, pkg string) (row int, documented bool) {
	for folder := pkg; ; folder = path.Dir(folder) {
		if row, documented = layers[folder]; documented || path.Dir(folder) == module {
			return row, documented
		}
	}
}

func TestImportsFollowTheArchitecturePage(t *testing.T) {
	if testing.Short() {
		t.Skip("runs the go command")
	}
	layers := documentedLayers()
	listing, err := exec.Command("go", "list", "-f",
		`{{if .GoFiles}}{{.ImportPath}} {{join .Imports " "}}{{end}}`, "./...").Output()
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(listing)) {
		paths := strings.Fields(line)
		if len(paths) == 0 {
			continue
		}
		layer, documented := layerOf(layers, paths[0])
		if !documented {
			t.Errorf("%s is not in docs/architecture.md", paths[0])
		}
		for _, imported := range paths[1:] {
			if !strings.HasPrefix(imported, module) {
				continue
			}
			if other, _ := layerOf(layers, imported); other > layer {
				t.Errorf("%s imports %s, which is further down the table", paths[0], imported)
			}
		}
	}
}

// Package format brings every codec, which is 600 kB of a download.
func TestSmallProgramsNeedNotLinkEveryFormat(t *testing.T) {
	if testing.Short() {
		t.Skip("runs the go command")
	}
	listing, err := exec.Command("go", "list", "-deps", "./check", "./draw", "./internal/web/api").Output()
	if err != nil {
		t.Fatal(err)
	}
	if slices.Contains(strings.Fields(string(listing)), module+"/format") {
		t.Error("check, draw or the static site's engine imports package format")
	}
}

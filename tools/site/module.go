package main

import (
	"cmp"
	"maps"
	"os"
	"path/filepath"

	"github.com/sudoku/sudoku/internal/web/openapi"
	"github.com/sudoku/sudoku/tools/notices"
)

const enginePackage = "./cmd/sudoku-wasm"

var wasmEnv = []string{"GOOS=js", "GOARCH=wasm"}

// inlined is the packages where the time goes. There, a loop over a function that is not
// inlined also allocates. In the rest, inlining is not worth its bytes.
var inlined = []string{
	"math/bits", "./internal/board",
	"./internal/solve/lanes/...", "./internal/solve/propagate", "./internal/solve/sat", "./internal/solve/singles",
	"./internal/human/position", "./internal/human/technique", "./internal/human/chain",
}

// trustIterators leaves out of each loop over a function the check that it stops when
// told to. Every other build has that check, and so do the tests.
const trustIterators = "-d=rangefunccheck=0"

// engineFiles returns what both the module and the site need to run the engine.
func engineFiles() (folder, error) {
	goroot, err := goCommand(nil, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	files := folder{}
	err = files.add("tools/site/module/*.js", filepath.Join(goroot, "lib", "wasm", "wasm_exec.js"), "LICENSE")
	if err != nil {
		return nil, err
	}
	files["NOTICES.txt"], err = notices.Gather(wasmEnv, enginePackage)
	if err != nil {
		return nil, err
	}
	files["sudoku.wasm"], err = buildEngine()
	return files, err
}

// goForEngine runs a go command on the engine, with the flags that choose its code.
func goForEngine(args ...string) (string, error) {
	args = append(args, "-trimpath", "-gcflags=all=-l", "-gcflags=./...=-l "+trustIterators)
	for _, pattern := range inlined {
		args = append(args, "-gcflags="+pattern+"="+trustIterators)
	}
	return goCommand(wasmEnv, append(args, enginePackage)...)
}

func buildEngine() ([]byte, error) {
	scratch, err := os.MkdirTemp("", "sudoku-site")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	path := filepath.Join(scratch, "sudoku.wasm")
	if _, err := goForEngine("build", "-buildvcs=false", "-ldflags=-s -w", "-o", path); err != nil {
		return nil, err
	}
	module, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return joinSegments(module)
}

// moduleFiles returns a package that is ready for npm pack.
func moduleFiles(engine folder) (folder, error) {
	files, sources := maps.Clone(engine), folder{}
	err := cmp.Or(
		files.add("tools/site/module/package.json"),
		sources.add("docs/javascript.md", "tools/site/module/loader.d.ts"))
	if err != nil {
		return nil, err
	}
	routes, err := declarations(openapi.Document())
	files["index.d.ts"] = append(sources["loader.d.ts"], routes...)
	files["README.md"] = sources["javascript.md"]
	return files, err
}

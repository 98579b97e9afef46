// Site builds the engine as a JavaScript module, and the page as static files
// that use it:
//
//	go run -C tools ./site [-js DIR] [DIR]
//
// The folders are relative to the root of the repository, and by default dist/js and
// dist/site.
package main

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// maxGzipped is the most bytes that a visitor is to download.
const maxGzipped = 2_500_000

func main() {
	moduleDir := flag.String("js", filepath.Join("dist", "js"), "the folder for the JavaScript module")
	flag.Parse()
	if err := run(*moduleDir, cmp.Or(flag.Arg(0), filepath.Join("dist", "site"))); err != nil {
		fmt.Fprintln(os.Stderr, "site:", err)
		os.Exit(1)
	}
}

func run(moduleDir, siteDir string) error {
	root, err := goCommand(nil, "list", "-m", "-f", "{{.Dir}}", "github.com/sudoku/sudoku")
	if err != nil {
		return err
	}
	if err := os.Chdir(root); err != nil {
		return err
	}
	engine, err := engineFiles()
	if err != nil {
		return err
	}
	module, moduleErr := moduleFiles(engine)
	site, siteErr := siteFiles(engine)
	if err := cmp.Or(moduleErr, siteErr); err != nil {
		return err
	}
	if err := cmp.Or(module.write(moduleDir), site.write(siteDir)); err != nil {
		return err
	}
	size := site.gzippedSize()
	fmt.Printf("%s: %d files\n%s: %d files, %d bytes gzipped\n", moduleDir, len(module), siteDir, len(site), size)
	if size > maxGzipped {
		return fmt.Errorf("that is over the limit of %d", maxGzipped)
	}
	return nil
}

// folder holds the contents of files by name.
type folder map[string][]byte

// add reads the files that match some patterns. A later one replaces an earlier one of its name.
func (f folder) add(patterns ...string) error {
	for _, pattern := range patterns {
		paths, _ := filepath.Glob(pattern)
		if paths == nil {
			paths = []string{pattern} // so that reading it says what is wrong
		}
		for _, path := range paths {
			content, err := os.ReadFile(path)
			if err != nil {
				return err
			}
			f[filepath.Base(path)] = content
		}
	}
	return nil
}

func (f folder) replace(name, old, with string) {
	f[name] = bytes.Replace(f[name], []byte(old), []byte(with), 1)
}

func (f folder) write(dir string) error {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	for name, content := range f {
		if err := os.WriteFile(filepath.Join(dir, name), content, 0o666); err != nil {
			return err
		}
	}
	return nil
}

func (f folder) gzippedSize() int {
	var packed bytes.Buffer
	for _, content := range f {
		w, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // the level is valid
		_, _ = w.Write(content)                                    // a Buffer does not fail
		_ = w.Close()
	}
	return packed.Len()
}

func goCommand(env []string, args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), env...), os.Stderr
	out, err := cmd.Output()
	return strings.TrimSpace(string(out)), err
}

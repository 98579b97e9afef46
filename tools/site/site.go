package main

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// head has the server's security policy, less what a page cannot say of itself, and
// with what WebAssembly and installing need.
const head = `
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; ` +
	`style-src 'self'; img-src 'self'; connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'">
<link rel="manifest" href="manifest.json">`

// annotation matches the JSDoc comments of a script, which only its checkers read.
var annotation = regexp.MustCompile(`(?s)/\*\*.*?\*/`)

// siteFiles returns the page, with the module in place of the server.
func siteFiles(engine folder) (folder, error) {
	files := maps.Clone(engine)
	if err := files.add("internal/web/page/*", "tools/site/static/*"); err != nil {
		return nil, err
	}
	maps.DeleteFunc(files, func(name string, _ []byte) bool { return strings.HasSuffix(name, ".go") })
	for name, content := range files {
		if strings.HasSuffix(name, ".js") && name != "wasm_exec.js" {
			files[name] = annotation.ReplaceAll(content, []byte(" "))
		}
	}
	const charset = `<meta charset="utf-8">`
	files.replace("index.html", charset, charset+head)

	// A browser updates its copy of the site when offline.js changes, so that has a digest of it all.
	digest := sha256.New()
	var addresses []string
	for _, name := range slices.Sorted(maps.Keys(files)) {
		digest.Write(files[name])
		addresses = append(addresses, strconv.Quote("./"+strings.TrimSuffix(name, "index.html")))
	}
	files.replace("offline.js", "VERSION", fmt.Sprintf("%.8x", digest.Sum(nil)))
	files.replace("offline.js", `"FILES"`, strings.Join(addresses, ", "))
	return files, nil
}

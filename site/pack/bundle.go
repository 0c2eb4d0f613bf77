package pack

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

// script bundles a module under site/. Like every script here the result is a classic one:
// modules load neither from disk nor in a sandbox.
func (b *builder) script(entry string) ([]byte, error) {
	return b.bundle(api.BuildOptions{EntryPoints: []string{b.path(entry)}})
}

// glueScript bundles Go's runtime support and the glue, less api.js, which the loader has.
func (b *builder) glueScript() (packedFile, error) {
	goroot, err := b.goTool("env", "GOROOT")
	if err != nil {
		return packedFile{}, err
	}
	modules, err := filepath.Glob(b.path("src/glue/*.js"))
	if err != nil {
		return packedFile{}, err
	}
	var entry, glue strings.Builder
	fmt.Fprintf(&entry, "import %q;\n", filepath.Join(goroot, "lib", "wasm", "wasm_exec.js"))
	for i, module := range modules {
		if name := strings.TrimSuffix(filepath.Base(module), ".js"); name != "api" {
			fmt.Fprintf(&entry, "import * as glue%d from %q;\n", i, module)
			fmt.Fprintf(&glue, "%q: glue%d,", name, i)
		}
	}
	fmt.Fprintf(&entry, "Object.assign(clewGlue, {%s});\n", &glue)
	script, err := b.bundle(api.BuildOptions{
		Stdin:   &api.StdinOptions{Contents: entry.String(), ResolveDir: b.path(".")},
		Plugins: []api.Plugin{{Name: "one-api", Setup: refuseSecondAPI}},
	})
	return packedFile{name: "glue", extension: ".js", plain: script}, err
}

// refuseSecondAPI fails a bundle that imports glue/api.js, since that copy would never hear from Go.
func refuseSecondAPI(build api.PluginBuild) {
	build.OnLoad(api.OnLoadOptions{Filter: `glue[/\\]api\.js$`}, func(api.OnLoadArgs) (api.OnLoadResult, error) {
		return api.OnLoadResult{}, errors.New("glue/api.js is part of the loader: use clewGlue.api")
	})
}

// embedScript bundles embed.js.
func (b *builder) embedScript() ([]byte, error) {
	return b.bundle(api.BuildOptions{
		EntryPoints: []string{b.path("src/embed/main.js")},
		Banner:      map[string]string{"js": "// Clew " + stamp + ": defines <clew-maze>."},
	})
}

// splashSheets are what the splash and the failure notice need.
var splashSheets = []string{"base.css", "splash.css"}

func (b *builder) splashStyle() ([]byte, error) { return b.joinSheets(splashSheets) }

// appStyle joins all the other style sheets. It has base.css again, since a slide is drawn with this text alone.
func (b *builder) appStyle() (packedFile, error) {
	paths, err := filepath.Glob(b.path("css/*.css"))
	if err != nil {
		return packedFile{}, err
	}
	names := []string{"base.css"}
	for _, path := range paths {
		if name := filepath.Base(path); !slices.Contains(splashSheets, name) {
			names = append(names, name)
		}
	}
	style, err := b.joinSheets(names)
	return packedFile{name: "style", extension: ".css", plain: style}, err
}

func (b *builder) joinSheets(names []string) ([]byte, error) {
	entry := ""
	for _, name := range names {
		entry += fmt.Sprintf("@import %q;\n", "./css/"+name)
	}
	return b.bundle(api.BuildOptions{Stdin: &api.StdinOptions{Contents: entry, ResolveDir: b.path("."), Loader: api.LoaderCSS}})
}

// bundle runs esbuild with the options that all scripts and style sheets share.
func (b *builder) bundle(options api.BuildOptions) ([]byte, error) {
	options.AbsWorkingDir = b.path(".")
	options.Bundle = true
	options.Format = api.FormatIIFE
	options.Target = cmp.Or(options.Target, api.ES2022)
	options.Engines = b.oldest.engines()
	options.MinifyWhitespace, options.MinifyIdentifiers, options.MinifySyntax = true, true, true
	options.LegalComments = api.LegalCommentsNone
	options.Loader = map[string]api.Loader{".glsl": api.LoaderText, ".txt": api.LoaderText, ".py": api.LoaderText, ".svg": api.LoaderDataURL}
	options.Metafile = true
	result := api.Build(options)
	if len(result.Errors) > 0 {
		messages := api.FormatMessages(result.Errors, api.FormatMessagesOptions{Kind: api.ErrorMessage})
		return nil, errors.New(strings.Join(messages, ""))
	}
	return result.OutputFiles[0].Contents, b.notePackages(result.Metafile)
}

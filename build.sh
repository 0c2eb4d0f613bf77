#!/bin/sh
# Builds, serves, tests or benchmarks Clew.
set -eu
cd "$(dirname "$0")"

fail() {
	echo "build.sh: $*" >&2
	exit 1
}

need_packages() {
	cmp -s site/package-lock.json site/node_modules/.installed && return
	(cd site && npm ci --ignore-scripts --no-audit --no-fund && cp package-lock.json node_modules/.installed) ||
		fail "could not install site/package.json, which needs Node.js 20 or later, with npm"
}

# The headless shell is Chromium without its windows, which take a third of the tests' time.
need_chromium() {
	for name in "${CLEW_CHROMIUM:-chromium-headless-shell}" chromium chromium-browser google-chrome google-chrome-stable; do
		if CLEW_CHROMIUM=$(command -v "$name"); then
			export CLEW_CHROMIUM
			return
		fi
	done
	if [ "$(id -u)" != 0 ] || ! command -v apt-get >/dev/null; then
		fail "the browser tests need Chromium. Run: sudo apt-get install chromium
(or set CLEW_CHROMIUM to the path of Chrome or Chromium)"
	fi
	apt-get update -q
	export DEBIAN_FRONTEND=noninteractive
	apt-get install -qy --no-install-recommends chromium-headless-shell fonts-liberation || apt-get install -qy chromium
}

# The tests of `clew check` build and run real programs.
need_languages() {
	missing=
	javac -version >/dev/null 2>&1 || missing="$missing default-jdk-headless"
	python3 --version >/dev/null 2>&1 || missing="$missing python3"
	g++ --version >/dev/null 2>&1 || missing="$missing g++"
	[ -n "$missing" ] || return 0
	if [ "$(id -u)" != 0 ] || ! command -v apt-get >/dev/null; then
		fail "the tests of clew check need Java, Python and C++. Run: sudo apt-get install$missing"
	fi
	apt-get update -q
	# Java's package fails without this folder, which slim images leave out.
	mkdir -p /usr/share/man/man1
	DEBIAN_FRONTEND=noninteractive apt-get install -qy --no-install-recommends $missing
}

need_other_browsers() {
	missing=
	lacks() { missing="$missing
  $*"; }
	command -v "${CLEW_FIREFOX:-firefox}" >/dev/null || command -v firefox-esr >/dev/null || lacks "Firefox: sudo apt-get install firefox-esr"
	command -v geckodriver >/dev/null ||
		lacks "geckodriver: micromamba create -p DIR -c conda-forge geckodriver, then add DIR/bin to PATH"
	command -v WebKitWebDriver >/dev/null || lacks "WebKit and its driver: sudo apt-get install webkit2gtk-driver"
	command -v xvfb-run >/dev/null || lacks "a virtual screen: sudo apt-get install xvfb xauth"
	[ -z "$missing" ] || fail "the tests in other browsers need:$missing"
}

build_command() {
	CGO_ENABLED=0 go build -trimpath -o "dist/clew$(go env GOEXE)" ./maze/cmd/clew
}

# The linters and tests all compile as the packer compiles the wasm, so each package is compiled
# once for each target. It is also the quicker way, having little inlining and no debugging data.
compile_for_checks() {
	GOFLAGS="$(go env GOFLAGS) '-gcflags=all=-dwarf=false -l'"
	for package in $(grep -v '^#' site/pack/inlined.txt); do
		GOFLAGS="$GOFLAGS -gcflags=$package=-dwarf=false"
	done
	export GOFLAGS CGO_ENABLED=0
	# Go's tools then spend less time collecting garbage.
	export GOGC="${GOGC:-300}"
}

for_wasm() {
	GOOS=js GOARCH=wasm GOFLAGS="$GOFLAGS -trimpath" "$@" ./maze/... ./wasm/...
}

lint_scripts() {
	(cd site && npm run --silent check)
}

vet() {
	unformatted=$(find maze wasm site -name node_modules -prune -o -name '*.go' -exec gofmt -l {} +)
	[ -z "$unformatted" ] || fail "run gofmt -w on: $unformatted"
	go vet -tags bench,browsers ./...
	for_wasm go vet
	go run ./site/lint/systems ./maze/cmd/clew
}

run_staticcheck() {
	# Not by `go tool`, which ignores the flags above and so would compile the standard library again.
	go build -o dist/.staticcheck honnef.co/go/tools/cmd/staticcheck
	dist/.staticcheck -tags bench,browsers ./...
	for_wasm dist/.staticcheck
}

# The time limit is only there to end a test that hangs: a slow machine must pass.
go_test() {
	go test -vet=off -timeout 60m "$@"
}

native_tests() {
	go_test ./maze/... ./wasm/...
}

# Runs two functions side by side, and fails if either does.
together() {
	"$1" &
	first=$!
	trap wait EXIT
	"$2"
	wait "$first"
}

install_and_lint_scripts() {
	need_packages
	need_chromium
	need_languages
	lint_scripts
}

command -v go >/dev/null || fail "Go is needed: https://go.dev/dl/"

case "${1:-build}" in
build)
	need_packages
	go run ./site
	build_command
	;;
serve)
	need_packages
	# Run directly, not under `go run`, so that stopping this process stops the server.
	go build -o dist/.packer ./site
	exec dist/.packer -serve "${2:-8080}"
	;;
dev)
	need_packages
	go build -o dist/.packer ./site
	# Not the port of serve, where a browser may have a release stored.
	exec dist/.packer -dev -serve "${2:-8081}"
	;;
quick)
	compile_for_checks
	native_tests
	;;
lint)
	need_packages
	compile_for_checks
	together lint_scripts vet
	run_staticcheck
	;;
test)
	compile_for_checks
	# The first of each pair spends much of its time waiting.
	together install_and_lint_scripts vet
	together native_tests run_staticcheck
	# Never from the cache, which cannot see that the wasm or the browser changed.
	go_test -count=1 -parallel 3 ./site/...
	;;
bench)
	need_packages
	need_chromium
	compile_for_checks
	shift
	# Marking a class takes longer than all the rest, so it is run by itself.
	go_test ./site/bench -tags bench -count=1 -v -skip MarkingAClass "$@"
	;;
browsers)
	need_other_browsers
	need_packages
	go run ./site
	# WebKitGTK has no headless mode. Without WAYLAND_DISPLAY, both browsers keep to the virtual screen.
	env -u WAYLAND_DISPLAY xvfb-run -a -s "-screen 0 1600x1000x24" go test -tags browsers -count=1 -v ./site/otherbrowsers
	;;
*)
	fail "usage: ./build.sh [serve [port] | dev [port] | quick | lint | test | bench [flags] | browsers]"
	;;
esac

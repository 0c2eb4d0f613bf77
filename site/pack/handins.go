package pack

func init() {
	lazyScripts = append(lazyScripts,
		lazyScript{name: "unzip", entry: "src/handins/unzip.js", prepare: ifInstalled("@zip.js/zip.js", "marking cannot open a zip")})
}

package pack

func init() {
	lazyScripts = append(lazyScripts, lazyScript{name: "gif", entry: "src/gif/encoder.js", prepare: ifInstalled("gifenc", "it cannot save a GIF")})
}

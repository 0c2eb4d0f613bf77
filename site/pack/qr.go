package pack

func init() {
	lazyScripts = append(lazyScripts, lazyScript{name: "qr", entry: "src/qr/encoder.js", prepare: ifInstalled("uqr", "worksheets can have no QR code")})
}

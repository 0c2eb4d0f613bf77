//go:build js && wasm

package widget

// The icons that several views use, for h.Icon.
const (
	CloseIcon   = "M6 6l12 12M18 6L6 18"
	EarlierIcon = "M12 4a8 8 0 100 16 8 8 0 000-16zM12 8v4l3 2"
	PencilIcon  = "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4"
	WarningIcon = "M12 4L2.5 20h19zM12 10v4M12 17v.01"
)

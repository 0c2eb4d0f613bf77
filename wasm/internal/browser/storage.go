//go:build js && wasm

package browser

import (
	"strings"
	"syscall/js"

	"clew/wasm/internal/jobs"
)

var storageGlue = Glue("storage")

// A Disk is the browser's IndexedDB, as a library.Disk.
type Disk struct {
	// LargePrefix begins the keys that hold bytes, which need not be text.
	LargePrefix string
}

// ReadSmall waits for every other key and its text. There are none where storage is blocked.
func (Disk) ReadSmall(job *jobs.Job) map[string]string {
	found, _ := Await(job, storageGlue.Get("atStart")) // never rejects
	return entriesOf(Strings(found.Index(0)), found.Index(1))
}

// Read is part of library.Disk.
func (Disk) Read(job *jobs.Job, keys []string) (map[string]string, error) {
	var wanted []any
	for _, key := range keys {
		wanted = append(wanted, key)
	}
	values, err := Await(job, storageGlue.Call("read", wanted))
	if err != nil {
		return nil, err
	}
	return entriesOf(keys, values), nil
}

// Write is part of library.Disk.
func (d Disk) Write(changes map[string]string, done func(error)) {
	var keys, values []any
	for key, text := range changes {
		keys = append(keys, key)
		if strings.HasPrefix(key, d.LargePrefix) {
			values = append(values, Bytes([]byte(text)))
		} else {
			values = append(values, text)
		}
	}
	whenSettled(storageGlue.Call("write", keys, values), func(_ js.Value, err error) { done(err) })
}

// Watch reports the small keys that another tab has changed.
func (Disk) Watch(changed func(map[string]string)) {
	storageGlue.Call("watch", Handler(func(args []js.Value) { changed(entriesOf(Strings(args[0]), args[1])) }))
}

func entriesOf(keys []string, values js.Value) map[string]string {
	entries := map[string]string{}
	for i, key := range keys {
		switch value := values.Index(i); value.Type() {
		case js.TypeString:
			entries[key] = value.String()
		case js.TypeObject:
			entries[key] = string(BytesOf(value))
		default:
			entries[key] = ""
		}
	}
	return entries
}

// OnStorageRisk calls warn, once, when something has been stored in a browser that is known to clear its storage.
func OnStorageRisk(warn func()) { storageGlue.Call("onRisk", Handler(func([]js.Value) { warn() })) }

// GuardLeaving says whether the browser should ask before the page is left.
func GuardLeaving(unsaved bool) { storageGlue.Call("guardLeaving", unsaved) }

// AfterEvent returns a function that has f called as soon as the present event is over, before any other.
func AfterEvent(f func()) (schedule func()) {
	callback := Callback(func([]js.Value) { f() })
	return func() { js.Global().Call("queueMicrotask", callback) }
}

//go:build browsers

package otherbrowsers

// views opens each view, and switches its theme. A colour that the browser cannot read comes out black or clear.
func views(p page, address string) {
	const card = `getComputedStyle(document.querySelector(".card")).backgroundColor`
	const light, dark = `"rgb(255, 253, 248)"`, `"rgb(29, 32, 41)"`
	for _, view := range [][2]string{{"watch", ".step-card"}, {"race", ".lane canvas"}, {"edit", ".tool-grid"}, {"code", ".cm-content"}, {"print", ".sheet"}} {
		p.open(address + "#size=8&seed=a&step=end&theme=light&view=" + view[0])
		p.wait(`document.querySelector("` + view[1] + `").offsetHeight > 50 && ` + card + " === " + light)
		p.clickButton("Use the dark theme")
		p.wait(card + " === " + dark + ` && clewGlue.page.colour("card") === 0x1d2029 && clewGlue.print.lightColour("card") === 0xfffdf8`)
	}
	p.open(address + "#view=play&theme=light")
	p.wait(`getComputedStyle(document.querySelector(".top")).backgroundColor === ` + dark)
}

// puzzleAndPicture plays a turn against the Minotaur, opens the journey, and reads a JPEG, which cannot carry its maze inside.
func puzzleAndPicture(p page, address string) {
	p.open(address + "#v=2&view=play&minotaur=on&level=easy&seed=a")
	p.clickButton("Wait")
	p.wait(`(await clew.state()).game.moves === 1`)
	p.clickButton("Pause")
	p.clickButton("The journey")
	p.wait(`document.querySelectorAll(".journey-stop").length === 24`)

	p.open(address + "#size=8&seed=a&step=end")
	p.wait(`await (window.reading ??= (async () => {
		const picture = await createImageBitmap(new Blob([await clew.save("png")]));
		const canvas = Object.assign(document.createElement("canvas"), { width: 300, height: 300 });
		canvas.getContext("2d").drawImage(picture, 0, 0, 300, 300);
		const jpeg = await new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg"));
		return (await clew.open(await jpeg.arrayBuffer())).link.includes("size=17x17");
	})())`)
}

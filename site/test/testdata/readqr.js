// Prints the text of the QR code on each page of the PDF on standard input, a line for each page.
// Pages are drawn at 200 dots an inch, about what a phone sees of a sheet.
import { PDFiumLibrary } from "@hyzyla/pdfium";
import jsQR from "jsqr";
import { readFileSync } from "node:fs";

const library = await PDFiumLibrary.init();
const pdf = await library.loadDocument(readFileSync(0));
for (const page of pdf.pages()) {
  const { data, width, height } = await page.render({ scale: 200 / 72, render: "bitmap" });
  // Codes are at the foot of a page, and a maze looks enough like one to slow the search.
  const rows = Math.floor(height / 6);
  console.log(jsQR(new Uint8ClampedArray(data.subarray(4 * width * (height - rows))), width, rows, { inversionAttempts: "dontInvert" })?.data ?? "no code");
}

// Makes the QR codes of worksheets. It is loaded only when one asks for them.
import { encode } from "uqr";

/**
 * Returns the width of a code in modules, and its dark ones as SVG path data. Text that no code can hold has no modules.
 * @param {string} text
 */
export function qrCode(text) {
  const mostBytes = 2331; // at level M, which survives a smudge
  if (text.length > mostBytes) return { modules: 0, path: "" };
  const { size, data } = encode(text, { ecc: "M", border: 0 });
  let path = "";
  data.forEach((row, y) => {
    for (const run of row.map(Number).join("").matchAll(/1+/g)) path += `M${run.index} ${y}h${run[0].length}v1h-${run[0].length}z`;
  });
  return { modules: size, path };
}

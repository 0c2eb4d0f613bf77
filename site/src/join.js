// Undoes splitCode of site/pack/split.go, which describes the format.

const opens = 1, closes = 2, difference = 4, branch = 5, branches = 6, verbatim = 7;
const headerBytes = 20, symbolBytes = 16;
/** How many symbols are joined in one task. */
const slice = 200_000;

/**
 * @param {Uint8Array<ArrayBuffer>} split
 * @param {(bytes: number) => Promise<void>} arrived settles once `split` has that many bytes, and gives the page a turn
 */
export async function joinCode(split, arrived) {
  await arrived(headerBytes + 256 * symbolBytes);
  const header = new DataView(split.buffer);
  const [size, length, symbols, tableStart, rows] = [0, 4, 8, 12, 16].map((at) => header.getUint32(at, true));
  const first = headerBytes + symbols * symbolBytes;
  const joiner = new Joiner(split, size);
  let tail = first + length;
  for (let i = 0, at = headerBytes; i < symbols; i++, at += symbolBytes) {
    joiner.fixed[2 * i] = header.getInt32(at, true);
    joiner.fixed[2 * i + 1] = header.getInt32(at + 4, true);
    joiner.lengths[i] = split[at + 8];
    joiner.operands[i] = split[at + 9];
    joiner.streams[i] = tail;
    tail += header.getUint32(at + 12, true);
  }
  // The code is joined while the data is still on its way.
  for (let at = first; at < first + length; at += slice) {
    await arrived(tail);
    joiner.join(at, Math.min(at + slice, first + length));
  }
  await arrived(split.length);
  const data = split.subarray(tail, split.length - rows);
  joiner.wasm.set(data, joiner.end);
  restoreRows(joiner.wasm.subarray(joiner.end + tableStart), data.subarray(tableStart), split.subarray(split.length - rows));
  return joiner.wasm;
}

/**
 * Undoes inColumns of site/pack/columns.go.
 * @param {Uint8Array} table
 * @param {Uint8Array} columns
 * @param {Uint8Array} lengths of the rows
 */
function restoreRows(table, columns, lengths) {
  const rowsOfLength = new Int32Array(256);
  for (const length of lengths) rowsOfLength[length]++;
  /** Where each column's next byte is. */
  const next = new Int32Array(256);
  for (let column = 1, height = lengths.length; column < next.length; column++) {
    height -= rowsOfLength[column - 1];
    next[column] = next[column - 1] + height;
  }
  let at = 0;
  for (const length of lengths) {
    for (let column = 0; column < length; column++) table[at++] = columns[next[column]++];
  }
}

class Joiner {
  /** Each symbol's fixed bytes, as two words. */
  fixed = new Int32Array(2 * 256);
  lengths = new Uint8Array(256);
  operands = new Uint8Array(256);
  /** Where each symbol's next operand is. */
  streams = new Int32Array(256);
  previous = new Uint8Array(256 * 5);
  depth = 0;
  end = 0;

  /** @param {Uint8Array} split @param {number} size */
  constructor(split, size) {
    this.split = split;
    this.wasm = new Uint8Array(size);
  }

  /** @param {number} from @param {number} to */
  join(from, to) {
    const { split, wasm, fixed, lengths, operands, streams, previous } = this;
    const words = new DataView(wasm.buffer);
    let { depth, end } = this;
    for (let i = from; i < to; i++) {
      const symbol = split[i], operand = operands[symbol];
      words.setInt32(end, fixed[2 * symbol], true);
      words.setInt32(end + 4, fixed[2 * symbol + 1], true);
      end += lengths[symbol];
      if (operand <= closes) {
        if (operand === opens) depth++;
        if (operand === closes) depth--;
      } else if (operand >= branches) {
        end = this.joinList(symbol, end);
      } else {
        const start = end;
        let at = streams[symbol];
        while ((wasm[end++] = split[at++]) >= 0x80);
        streams[symbol] = at;
        if (operand === branch) setLow(wasm, start, depth - wasm[start]);
        if (operand !== difference) continue;
        for (let k = start, p = 5 * symbol; k < end; k++, p++) previous[p] = setLow(wasm, k, wasm[k] + previous[p]);
      }
    }
    Object.assign(this, { depth, end });
  }

  /** @param {number} symbol @param {number} end */
  joinList(symbol, end) {
    const { split, wasm, streams } = this;
    const isTable = this.operands[symbol] !== verbatim;
    let at = streams[symbol], count = 0;
    for (let shift = 0, byte = 0x80; byte >= 0x80; shift += 7) {
      byte = split[at++];
      count |= (byte & 0x7f) << shift;
      if (isTable) wasm[end++] = byte;
    }
    if (isTable) {
      for (let before = 0; count >= 0; count--) {
        const start = end;
        while ((wasm[end++] = split[at++]) >= 0x80);
        before = setLow(wasm, start, wasm[start] + before);
      }
    } else {
      while (count-- > 0) wasm[end++] = split[at++];
    }
    streams[symbol] = at;
    return end;
  }
}

/** @param {Uint8Array} bytes @param {number} at @param {number} value */
function setLow(bytes, at, value) {
  return (bytes[at] = (bytes[at] & 0x80) | (value & 0x7f));
}

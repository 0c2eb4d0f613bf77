// Lists, unpacks and writes zips, with zip.js.
import { BlobReader, Uint8ArrayReader, Uint8ArrayWriter, ZipReader, ZipWriter } from "@zip.js/zip.js/lib/zip-core-native.js";

/** @param {import("@zip.js/zip.js").FileEntry} entry */
async function unpack(entry) {
  if (entry.encrypted) throw new Error("it is locked with a password");
  /** @type {Uint8Array<ArrayBuffer>[]} */
  const pieces = [];
  // The limits were checked against the size that the zip states, which may be a lie.
  let room = entry.uncompressedSize;
  try {
    await entry.getData(new WritableStream({
      write(piece) {
        if ((room -= piece.length) < 0) throw new Error("larger than stated");
        pieces.push(piece);
      },
    }));
  } catch {
    throw new Error("it is damaged in its zip, or packed in a way that Clew cannot read");
  }
  return new Blob(pieces);
}

/**
 * Yields a zip's entries, and unpacks none until it is opened.
 * @param {Blob} zip
 */
export async function* entriesOf(zip) {
  // Its names are only ever shown, so none is unsafe.
  const reader = new ZipReader(new BlobReader(zip), { useWebWorkers: false, checkCrc32: true, filenameValidation: "tolerant" });
  try {
    for await (const entry of reader.getEntriesGenerator()) {
      const path = entry.filename.replaceAll("\\", "/");
      const open = () => unpack(/** @type {import("@zip.js/zip.js").FileEntry} */ (entry));
      yield { path, size: entry.uncompressedSize, isFolder: entry.directory || path.endsWith("/"), open };
    }
  } catch {
    throw new Error("it is not a zip, or is damaged or cut short");
  }
}

/**
 * Returns a zip of some files.
 * @param {{path: string, data: Uint8Array}[]} files
 */
export async function zipOf(files) {
  const writer = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false, dataDescriptor: false });
  for (const { path, data } of files) await writer.add(path, new Uint8ArrayReader(data));
  return writer.close();
}

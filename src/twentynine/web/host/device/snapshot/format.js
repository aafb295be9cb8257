// A snapshot as one Blob: a header, a tar of the files that Python has yet to read, and its memory.

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */

const HEADER_BYTES = 256;

/** @param {Bytes} tar @param {Bytes} memory */
export async function packSnapshot(tar, memory) {
  const header = JSON.stringify({ tarBytes: tar.length, digest: await digestOf(tar, memory) });
  return new Blob([header.padEnd(HEADER_BYTES), tar, memory]);
}

/**
 * Damaged memory could run and play wrongly, so nothing may run until `checked` has resolved.
 * @param {Blob} blob
 */
export async function readSnapshot(blob) {
  const { tarBytes, digest } = JSON.parse(await blob.slice(0, HEADER_BYTES).text());
  const split = HEADER_BYTES + tarBytes;
  const parts = [blob.slice(HEADER_BYTES, split), blob.slice(split)];
  const [tar, memory] = await Promise.all(
    parts.map(async (part) => new Uint8Array(await part.arrayBuffer())),
  );
  const checked = digestOf(tar, memory).then((found) => {
    if (found !== digest) throw new Error("The snapshot is damaged.");
  });
  return { tar, memory, checked };
}

/** @param {Bytes[]} parts */
async function digestOf(...parts) {
  const digests = await Promise.all(parts.map((part) => crypto.subtle.digest("SHA-256", part)));
  return digests.map((digest) => new Uint32Array(digest)).join();
}

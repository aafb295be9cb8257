// Reading a JSON object that is too large to hold. The browser has no parser that streams, so this
// finds where each part ends, and leaves the parsing of it to JSON.parse.

const CHUNK_BYTES = 2 ** 18;

/**
 * @typedef {{key: string, value: any, isItem: boolean, share: number}} Part `share` is how far into
 * the file it ends.
 */

/**
 * Each member of the object in turn, or for a list, each of its items.
 * Throws a SyntaxError if the file is anything but one JSON object, and a TypeError if it is not
 * UTF-8.
 * @param {Blob} file @returns {AsyncGenerator<Part>}
 */
export async function* jsonParts(file) {
  /** @type {"object" | "key" | "value" | "item" | "comma" | "nothing"} */
  let expected = "object";
  let key = "";
  for await (const { text, mark, share } of pieces(file)) {
    const isBlank = !text.trim();
    const endsMember = mark === "," || mark === "}";
    if (expected === "object" && isBlank && mark === "{") expected = "key";
    else if (expected === "key" && mark === ":") [key, expected] = [JSON.parse(text), "value"];
    else if (expected === "value" && isBlank && mark === "[") expected = "item";
    else if (expected === "item" && (mark === "," || mark === "]")) {
      if (!isBlank || mark === ",") yield { key, value: JSON.parse(text), isItem: true, share };
      if (mark === "]") expected = "comma";
    } else if (endsMember && (expected === "value" || (expected === "comma" && isBlank))) {
      if (expected === "value") yield { key, value: JSON.parse(text), isItem: false, share };
      expected = mark === "," ? "key" : "nothing";
    } else if (expected !== "nothing" || !isBlank || mark)
      throw new SyntaxError(`Expected ${expected}`);
  }
}

/**
 * The text up to each mark of the object itself or of a list directly in it, and then the rest.
 * @param {Blob} file
 */
async function* pieces(file) {
  const decoder = new TextDecoder("utf-8", { fatal: true });
  let [held, depth, outer, inString, isEscaped] = ["", 0, 0, false, false];
  for (let offset = 0; offset < file.size; offset += CHUNK_BYTES) {
    const bytes = await file.slice(offset, offset + CHUNK_BYTES).arrayBuffer();
    const chunk = decoder.decode(bytes, { stream: true });
    let start = 0;
    for (let at = 0; at < chunk.length; at++) {
      const mark = chunk[at];
      if (isEscaped) isEscaped = false;
      else if (inString) {
        isEscaped = mark === "\\";
        inString = mark !== '"';
      } else if (mark === '"') inString = true;
      else if (
        mark === "{" ||
        mark === "[" ||
        mark === "}" ||
        mark === "]" ||
        mark === "," ||
        mark === ":"
      ) {
        const step = mark === "{" || mark === "[" ? 1 : mark === "}" || mark === "]" ? -1 : 0;
        const isOuter =
          depth === outer && (step < 1 || depth === 0 || (depth === 1 && mark === "["));
        depth += step;
        if (!isOuter) continue;
        outer = depth;
        yield {
          text: held + chunk.slice(start, at),
          mark,
          share: (offset + (bytes.byteLength * at) / chunk.length) / file.size,
        };
        [held, start] = ["", at + 1];
      }
    }
    held += chunk.slice(start);
  }
  yield { text: held + decoder.decode(), mark: "", share: 1 };
}

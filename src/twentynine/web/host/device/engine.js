// Starts Pyodide with the package in it. This runs in a module Worker, and under Node.

const ARCHIVES = ["library.data", "kernel.data", "package.data"];
const WASM_PARTS = [1, 2, 3, 4, 5, 6, 7, 8].map((number) => `pyodide-${number}.wasm`);
const EMPTY_WASM_BYTES = 8;
const LIBRARY = "/lib/python3.13";
const TAR_BLOCK = 512;

/**
 * Afterwards `import twentynine` works. The kernel and its weights load when first imported.
 * @param {string | URL} engineUrl The site's engine/ folder. Under Node it is a file: URL.
 * @returns {Promise<any>} Pyodide
 */
export async function startEngine(engineUrl) {
  const folder = new URL(String(engineUrl).replace(/\/?$/, "/"), globalThis.location?.href);
  const wasm = compiled(WASM_PARTS.map((name) => new URL(name, folder)));
  const archives = Promise.all(ARCHIVES.map((name) => archive(new URL(name, folder))));
  const [pyodide] = await Promise.all([load(folder, wasm, archives), wasm, archives]);
  return pyodide;
}

/**
 * @param {URL} folder
 * @param {Promise<WebAssembly.Module>} wasm
 * @param {Promise<Uint8Array[]>} archives
 */
async function load(folder, wasm, archives) {
  const isFile = folder.protocol === "file:";
  treatSafariAsIpad();
  // The loader would ask for this only after it had itself arrived. It also reports a failure.
  import(new URL("pyodide.asm.js", folder).href).catch(() => {});
  const { loadPyodide } = await import(new URL("pyodide.js", folder).href);
  const { instantiate, instantiateStreaming } = WebAssembly;
  try {
    return await new Promise((resolve, reject) => {
      // Pyodide takes its WebAssembly only from pyodide.asm.wasm, and waits for ever if that fails.
      // The file is an empty module, and the real one takes its place here.
      /** @param {unknown} empty @param {WebAssembly.Imports} [imports] */
      const substitute = async (empty, imports) => {
        try {
          const [module] = await Promise.all([wasm, empty]);
          return { module, instance: await instantiate(module, imports) };
        } catch (error) {
          reject(error);
          throw error;
        }
      };
      WebAssembly.instantiateStreaming = substitute;
      if (isFile) {
        /** @type {(source: any, imports?: WebAssembly.Imports) => any} */
        const underNode = (source, imports) =>
          source.length === EMPTY_WASM_BYTES
            ? substitute(source, imports)
            : instantiate(source, imports);
        WebAssembly.instantiate = underNode;
      }
      loadPyodide({
        indexURL: isFile ? decodeURIComponent(folder.pathname) : folder.href,
        /** @param {any} disk */
        fsInit: (disk) =>
          archives
            .then((all) => {
              for (const tar of all) unpack(tar, disk);
            })
            .catch(reject),
      }).then(resolve, reject);
    });
  } finally {
    Object.assign(WebAssembly, { instantiate, instantiateStreaming });
  }
}

/**
 * WebAssembly's garbage collection crashes iPadOS 18, so Pyodide avoids it there. It tells an iPad
 * from a Mac by the touch screen, which a worker cannot see. A Mac's Safari runs without it too.
 */
function treatSafariAsIpad() {
  const agent = globalThis.navigator?.userAgent ?? "";
  if (!agent.includes("Macintosh") || /Chrome|Firefox/.test(agent)) return;
  Object.defineProperties(navigator, {
    platform: { value: "MacIntel" },
    maxTouchPoints: { value: 5 },
  });
}

/** @param {URL[]} urls The parts of one module. */
async function compiled(urls) {
  const parts = await Promise.all(urls.map(async (url) => (await fetched(url)).arrayBuffer()));
  const whole = new Uint8Array(parts.reduce((sum, part) => sum + part.byteLength, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(new Uint8Array(part), at);
    at += part.byteLength;
  }
  return WebAssembly.compile(whole);
}

/** @param {URL} url */
async function archive(url) {
  const plain = (await fetched(url)).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(plain).arrayBuffer());
}

/** @param {URL} url */
async function fetched(url) {
  const response = await (url.protocol === "file:" ? fromDisk(url) : fetch(url));
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return response;
}

/** @param {URL} url */
async function fromDisk(url) {
  // @ts-expect-error: only Node has this module.
  const { readFile } = await import("node:fs/promises");
  return new Response(await readFile(url));
}

/**
 * Python cannot start without its library, so it cannot do this itself.
 * @param {Uint8Array} tar Plain files only, as site/engine.py writes them.
 * @param {any} disk Emscripten's file system.
 */
function unpack(tar, disk) {
  const decoder = new TextDecoder();
  for (let at = 0; tar[at]; ) {
    /** @type {(start: number, end: number) => string} */
    const field = (start, end) => decoder.decode(tar.subarray(at + start, at + end)).split("\0")[0];
    const path = `${LIBRARY}/${field(0, 100)}`;
    const size = parseInt(field(124, 136), 8);
    at += TAR_BLOCK;
    disk.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    disk.writeFile(path, tar.subarray(at, at + size), { canOwn: true });
    at += Math.ceil(size / TAR_BLOCK) * TAR_BLOCK;
  }
}

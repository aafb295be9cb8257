// Starts Pyodide with the package in it. This runs in a module Worker, and under Node.

import { packSnapshot, readSnapshot } from "./snapshot/format.js";

const ARCHIVES = ["library.data", "kernel.data", "package.data"];
const WASM_PARTS = [1, 2, 3, 4, 5, 6, 7, 8].map((number) => `pyodide-${number}.wasm`);
const EMPTY_WASM_BYTES = 8;
const LIBRARY = "/lib/python3.13";
const TAR_BLOCK = 512;

/**
 * What Python starts from. `options` are Pyodide's, for a snapshot.
 * @typedef {{tars: Promise<Uint8Array<ArrayBuffer>[]>, options?: object}} Source
 */

/**
 * Afterwards `import twentynine` works. With no snapshot, a module loads when it is first imported.
 * @param {string | URL} engineUrl The site's engine/ folder. Under Node it is a file: URL.
 * @param {Blob | Promise<Blob | undefined>} [snapshot] From `makeSnapshot`, in the same browser.
 * @returns {Promise<any>} Pyodide
 */
export async function startEngine(engineUrl, snapshot) {
  const folder = folderOf(engineUrl);
  const [wasm, loader] = [compiled(folder), imported(folder)];
  const start = async () => {
    const blob = await snapshot;
    if (!blob) return load(folder, wasm, loader, { tars: archives(folder) });
    const { tar, memory, checked } = await readSnapshot(blob);
    const source = { tars: checked.then(() => [tar]), options: { _loadSnapshot: memory } };
    const python = await load(folder, wasm, loader, source);
    // Pyodide would keep this copy for good. Transferring it away frees it.
    structuredClone(null, { transfer: [memory.buffer] });
    // The generator's state was saved with everything else.
    python.pyimport("random").seed();
    return python;
  };
  return (await Promise.all([start(), wasm, loader]))[0];
}

/** Saves a new engine that has imported the whole package. @param {string | URL} engineUrl */
export async function makeSnapshot(engineUrl) {
  const folder = folderOf(engineUrl);
  const source = { tars: archives(folder), options: { _makeSnapshot: true } };
  const python = await load(folder, compiled(folder), imported(folder), source);
  const read = new Set(python.pyimport("twentynine.device.snapshot").preload());
  const unread = (await source.tars)
    .flatMap((tar) => [...entriesOf(tar)])
    .filter(({ path }) => !read.has(path));
  const tar = await new Blob(unread.map(({ record }) => record)).arrayBuffer();
  return packSnapshot(new Uint8Array(tar), python.makeMemorySnapshot());
}

/** @param {string | URL} url */
const folderOf = (url) => new URL(String(url).replace(/\/?$/, "/"), globalThis.location?.href);

/** @param {URL} folder @returns {Promise<any>} Pyodide's loader. */
async function imported(folder) {
  treatSafariAsIpad();
  // The loader would ask for the second only after it had itself arrived.
  const names = ["pyodide.js", "pyodide.asm.js"];
  return (await Promise.all(names.map((name) => import(new URL(name, folder).href))))[0];
}

/**
 * @param {URL} folder @param {Promise<WebAssembly.Module>} wasm @param {Promise<any>} loader
 * @param {Source} source @returns {Promise<any>}
 */
async function load(folder, wasm, loader, { tars, options }) {
  const isFile = folder.protocol === "file:";
  // These are awaited later, and a failure meanwhile must not count as unhandled.
  for (const part of [wasm, tars]) part.catch(() => {});
  const { loadPyodide } = await loader;
  const emscripten = nextEmscripten();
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
        ...options,
        indexURL: isFile ? decodeURIComponent(folder.pathname) : folder.href,
        fsInit: () =>
          Promise.all([tars, emscripten])
            .then(([all, runtime]) => {
              const files = all.flatMap((tar) => [...entriesOf(tar)]);
              unpack(files, runtime.FS);
              if (options) linkKernel(files, runtime);
            })
            .catch((error) => {
              reject(error);
              // Pyodide would go on to run whatever it has.
              return new Promise(() => {});
            }),
      }).then(resolve, reject);
    });
  } finally {
    Object.assign(WebAssembly, { instantiate, instantiateStreaming });
  }
}

/** Pyodide hands out Emscripten's module only once Python runs, which is too late for linking. */
function nextEmscripten() {
  const scope = /** @type {any} */ (globalThis);
  const create = scope._createPyodideModule;
  return new Promise((resolve) => {
    scope._createPyodideModule = (/** @type {object} */ module) => {
      scope._createPyodideModule = create;
      resolve(module);
      return create(module);
    };
  });
}

/**
 * A snapshot holds the addresses of compiled modules, but not their code. Linked in one order
 * before Python runs, they get the same addresses each time.
 * @param {Entry[]} files @param {any} runtime
 */
function linkKernel(files, runtime) {
  const how = { nodelete: true, allowUndefined: true };
  for (const { path, content } of files.filter(({ path }) => path.endsWith(".so"))) {
    runtime.preloadedWasm[path] = runtime.loadWebAssemblyModule(content, how, path, {});
  }
  // This is slow, so it is done once for them all.
  runtime.reportUndefinedSymbols();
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

/** @param {URL} folder */
async function compiled(folder) {
  const urls = WASM_PARTS.map((name) => new URL(name, folder));
  const parts = await Promise.all(urls.map(async (url) => (await fetched(url)).arrayBuffer()));
  const whole = new Uint8Array(parts.reduce((sum, part) => sum + part.byteLength, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(new Uint8Array(part), at);
    at += part.byteLength;
  }
  return WebAssembly.compile(whole);
}

/** @param {URL} folder */
const archives = (folder) => Promise.all(ARCHIVES.map((name) => archive(new URL(name, folder))));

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

/** @typedef {{path: string} & Record<"content" | "record", Uint8Array<ArrayBuffer>>} Entry */

/**
 * @param {Uint8Array<ArrayBuffer>} tar Plain files only, as site/engine.py writes them.
 * @returns {Generator<Entry>} `record` is the file with its header.
 */
function* entriesOf(tar) {
  const decoder = new TextDecoder();
  for (let at = 0; tar[at]; ) {
    /** @type {(start: number, end: number) => string} */
    const field = (start, end) => decoder.decode(tar.subarray(at + start, at + end)).split("\0")[0];
    const size = parseInt(field(124, 136), 8);
    const record = tar.subarray(at, at + (1 + Math.ceil(size / TAR_BLOCK)) * TAR_BLOCK);
    const content = record.subarray(TAR_BLOCK, TAR_BLOCK + size);
    yield { path: `${LIBRARY}/${field(0, 100)}`, content, record };
    at += record.length;
  }
}

/**
 * Python cannot start without its library, so it cannot do this itself.
 * @param {Entry[]} files @param {any} disk Emscripten's file system.
 */
function unpack(files, disk) {
  for (const { path, content } of files) {
    disk.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    disk.writeFile(path, content, { canOwn: true });
  }
}

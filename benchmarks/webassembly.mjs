// Runs each line of Python from webassembly.py in a site's engine, and answers with its value
// and the seconds of CPU that it took, on all threads.

import { createInterface } from "node:readline";

// Another release's site may keep its script elsewhere.
const [site, script = `${site}/static/host/device/engine.js`] = process.argv.slice(2);
const { startEngine } = await import(script);
const pyodide = await startEngine(`${site}/engine`);

for await (const line of createInterface({ input: process.stdin })) {
  const before = process.cpuUsage();
  const value = pyodide.runPython(line) ?? null;
  const { user, system } = process.cpuUsage(before);
  console.log(JSON.stringify([value, (user + system) / 1e6]));
}

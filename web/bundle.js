// Packs the script, the worker, the style and the WebAssembly module into one HTML file.
// Usage: node bundle.js MODULE.wasm PAGE.html

import { Buffer } from 'node:buffer';
import console from 'node:console';
import { createHash } from 'node:crypto';
import { readFile, writeFile } from 'node:fs/promises';
import { argv } from 'node:process';
import { fileURLToPath, URL } from 'node:url';
import { gzipSync } from 'node:zlib';

import { build } from 'esbuild';

const MOST_BYTES = 600_000;
const BROWSERS = ['chrome105', 'firefox121', 'safari16.4'];

const source = (name) => fileURLToPath(new URL(`src/${name}`, import.meta.url));
const hash = (text) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

async function pack(entry, constants = {}) {
  const { outputFiles } = await build({
    entryPoints: [source(entry)],
    define: Object.fromEntries(
      Object.entries(constants).map(([name, text]) => [name, JSON.stringify(text)]),
    ),
    bundle: true,
    minify: true,
    charset: 'utf8',
    target: BROWSERS,
    write: false,
  });
  return outputFiles[0].text;
}

const [modulePath, pagePath] = argv.slice(2);
const style = await pack('style/index.css');
const script = await pack('main.ts', {
  WASM_BASE64: gzipSync(await readFile(modulePath), { level: 9 }).toString('base64'),
  WORKER_SOURCE: await pack('engine/worker.ts'),
});

// The browser itself then refuses any other script, and any request.
const policy = [
  "default-src 'none'",
  `script-src ${hash(script)} 'unsafe-eval'`, // for WebAssembly, and for tools that drive the page
  `style-src ${hash(style)}`,
  'worker-src blob:',
  'img-src data:',
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

const page = (await readFile(source('index.html'), 'utf8'))
  .replace(/^ +/gm, '')
  .replace('%POLICY%', policy)
  .replace('<!--STYLE-->', () => `<style>${style}</style>`)
  .replace('<!--SCRIPT-->', () => `<script>${script}</script>`);

const bytes = Buffer.byteLength(page);
if (bytes >= MOST_BYTES) {
  throw new Error(`the page takes ${bytes} bytes, and must stay under ${MOST_BYTES}`);
}
await writeFile(pagePath, page);
console.log(`${pagePath}: ${Math.ceil(bytes / 1000)} KB`);

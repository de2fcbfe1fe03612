// Writes the playground as one HTML file.
// Usage: node bundle.js MODULE.wasm PAGE.html

import { Buffer } from 'node:buffer';
import console from 'node:console';
import { writeFile } from 'node:fs/promises';
import { argv } from 'node:process';

import { packPage } from './pack.js';

const MOST_BYTES = 600_000;

const [wasm, pagePath] = argv.slice(2);
const page = await packPage({ wasm });
const bytes = Buffer.byteLength(page);
if (bytes >= MOST_BYTES) {
  throw new Error(`the page takes ${bytes} bytes, and must stay under ${MOST_BYTES}`);
}
await writeFile(pagePath, page);
console.log(`${pagePath}: ${Math.ceil(bytes / 1000)} KB`);

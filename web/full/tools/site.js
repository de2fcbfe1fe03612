// Writes the folder that a web server serves.
// Usage: node site.js PAGE.wasm TESTER.wasm COMPILER_FOLDER SITE_FOLDER

import { Buffer } from 'node:buffer';
import console from 'node:console';
import { createHash } from 'node:crypto';
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { argv } from 'node:process';
import { gzipSync } from 'node:zlib';

import { pack, packPage } from '../../pack.js';
import { notices } from './notices.js';

const [pageModule, testerModule, compiler, site] = argv.slice(2);
const files = new Map();

/** The name does not end in .gz, which would make some servers and browsers unpack the file. */
function addDownload(stem, packed) {
  const name = `${stem}-${createHash('sha256').update(packed).digest('hex').slice(0, 12)}.bin`;
  files.set(name, packed);
  return { name, bytes: packed.length };
}

const page = await packPage({
  wasm: pageModule,
  script: 'full/src/main.ts',
  style: 'full/src/ui/source.css',
  constants: {
    DOWNLOADS: {
      tester: addDownload('tester', gzipSync(await readFile(testerModule))),
      clang: addDownload('clang', await readFile(`${compiler}/clang.gz`)),
      files: addDownload('files', await readFile(`${compiler}/files.gz`)),
    },
    TESTER_WORKER_SOURCE: await pack('full/src/tester/worker.ts'),
  },
  // The editor writes its own styles.
  policy: { 'connect-src': "'self'", 'worker-src': "'self'", 'style-src': "'unsafe-inline'" },
});
files.set('index.html', page);
files.set('offline.js', await pack('full/src/offline/worker.ts'));
files.set('licenses.txt', await notices());

await rm(site, { recursive: true, force: true });
await mkdir(site, { recursive: true });
let bytes = 0;
for (const [name, contents] of files) {
  await writeFile(`${site}/${name}`, contents);
  bytes += Buffer.byteLength(contents);
}
console.log(`${site}: ${files.size} files, ${Math.ceil(bytes / 1e6)} MB`);

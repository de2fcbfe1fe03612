// Packs scripts, styles, the catalogue and the WebAssembly module into HTML.

import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { fileURLToPath, URL } from 'node:url';
import { gzipSync } from 'node:zlib';

import { build } from 'esbuild';
import { po } from 'gettext-parser';

const BROWSERS = ['chrome105', 'firefox121', 'safari16.4'];
const MODULE = '<script id="wasm" type="application/gzip">%WASM%</script>';

const pathOf = (name) => fileURLToPath(new URL(name, import.meta.url));
const hash = (text) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

/** The minified bundle of a script or a style sheet. Each constant is a value that JSON can hold. */
export async function pack(entry, constants = {}) {
  const { outputFiles } = await build({
    entryPoints: [pathOf(entry)],
    define: Object.fromEntries(
      Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]),
    ),
    loader: { '.html': 'text', '.c': 'text', '.cpp': 'text', '.txt': 'text' },
    bundle: true,
    minify: true,
    charset: 'utf8',
    target: BROWSERS,
    write: false,
  });
  return outputFiles[0].text;
}

/** The translations of the messages that stand between quotes in `text`. */
async function catalogueFor(text) {
  const used = {};
  const { translations } = po.parse(await readFile(pathOf('../po/zh_CN.po')));
  for (const { msgid, msgstr } of Object.values(translations[''])) {
    const quoted = [...`"'\``].some((quote) => text.includes(quote + msgid + quote));
    if (msgid && msgstr[0] && quoted) {
      used[msgid] = msgstr[0];
    }
  }
  return used;
}

/** A file of src/html/, with each <!--#name--> replaced by that file. */
async function markupOf(name) {
  const text = (await readFile(pathOf(`src/html/${name}.html`), 'utf8')).replace(/^ +/gm, '');
  const parts = text.split(/<!--#([\w-]+)-->/);
  return (await Promise.all(parts.map((part, at) => (at % 2 ? markupOf(part) : part)))).join('');
}

/** A page with its script and style, and with %WASM% where the module goes. */
async function assemble(name, scriptEntry, styleEntry, constants, policy = {}) {
  const markup = await markupOf(name);
  const style = await pack(styleEntry);
  const code = await pack(scriptEntry, constants);
  const catalogue = JSON.stringify(await catalogueFor(markup + code)).replaceAll('<', '\\u003c');
  const script = `const CHINESE=${catalogue};${code}`;

  // The browser itself then refuses any other script, and any request.
  const directives = {
    'default-src': "'none'",
    'script-src': `${hash(script)} 'unsafe-eval'`, // for WebAssembly, and tools that drive the page
    'style-src': hash(style),
    'worker-src': 'blob:',
    'img-src': 'data:',
    'base-uri': "'none'",
    'form-action': "'none'",
  };
  for (const [name, sources] of Object.entries(policy)) {
    // A hash would switch 'unsafe-inline' off.
    const kept = sources.includes('unsafe-inline') ? '' : (directives[name] ?? '');
    directives[name] = `${kept} ${sources}`.trim();
  }
  const rules = Object.entries(directives).map((directive) => directive.join(' '));
  return markup
    .replace('%POLICY%', rules.join('; '))
    .replace('<!--STYLE-->', () => `<style>${style}</style>`)
    .replace('<!--SCRIPT-->', () => `${MODULE}<script>${script}</script>`);
}

/**
 * The whole playground as text. Paths are absolute, or start from this folder. `policy` adds
 * sources to directives of the content security policy, as in { 'connect-src': "'self'" }.
 */
export async function packPage({
  wasm,
  script = 'src/main.ts',
  style = 'src/style/index.css',
  constants = {},
  policy = {},
}) {
  const shared = { WORKER_SOURCE: await pack('src/engine/worker.ts') };
  const game = await assemble('game', 'src/game.ts', 'src/style/game.css', shared);
  const page = await assemble(
    'index',
    script,
    style,
    { ...shared, GAME_PAGE: game, ...constants },
    policy,
  );
  // The page's own place for the module comes before the script, which holds the game's.
  return page.replace('%WASM%', gzipSync(await readFile(wasm), { level: 9 }).toString('base64'));
}

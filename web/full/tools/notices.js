// The licences of all that the page ships.

import { readdir, readFile } from 'node:fs/promises';

/** Any other needs a look before it is shipped. */
const PERMITTED = ['MIT', 'MIT OR Apache-2.0'];

const read = (path) => readFile(path, 'utf8');
const section = (title, ...texts) => ['='.repeat(80), title, '', ...texts].join('\n');

async function packageSection([folder, { version, license }]) {
  const names = (await readdir(folder)).filter((name) => name.startsWith('LICENSE'));
  if (!PERMITTED.includes(license) || names.length === 0) {
    throw new Error(`${folder} has the licence ${license}, in ${names.length} files`);
  }
  const texts = await Promise.all(names.map((name) => read(`${folder}/${name}`)));
  return section(`${folder.replace('node_modules/', '')} ${version}`, ...texts);
}

async function debianClang() {
  const name = (await readdir('/usr/share/doc')).find((folder) => /^clang-\d+$/.test(folder));
  if (!name) {
    throw new Error("the licence of LLVM is taken from Debian's clang, which is not installed");
  }
  return name;
}

/** The compiler's package has no licence file, so these are Debian's, of the same projects. */
async function compilerSections(version) {
  return [
    section(
      'Clang, LLD, libc++, libc++abi and compiler-rt, of the LLVM Project (https://llvm.org)',
      `As built for WebAssembly by YoWASP (https://yowasp.org), in @yowasp/clang ${version}.`,
      'That package names both the ISC and the Apache licence. None of its own script is shipped.',
      '',
      await read(`/usr/share/doc/${await debianClang()}/copyright`),
    ),
    section('wasi-libc, with musl', await read('/usr/share/doc/wasi-libc/copyright')),
    section('The Apache License', await read('/usr/share/common-licenses/Apache-2.0')),
  ];
}

export async function notices() {
  const { packages } = JSON.parse(await read('package-lock.json'));
  const shipped = Object.entries(packages).filter(([folder, { dev }]) => folder && !dev);
  return [
    section('Thin Ice', await read('../../LICENSE')),
    ...(await compilerSections(packages['node_modules/@yowasp/clang'].version)),
    ...(await Promise.all(shipped.map(packageSection))),
  ].join('\n');
}

// The precompiled headers. Parsing <iostream> takes several times as long as the rest of a build.

export interface PrecompiledHeader {
  readonly header: string;
  readonly path: string;
  /** The headers that bring in all of this one, so that loading it takes no name from a program. */
  readonly within: readonly string[];
}

export const PRECOMPILED_STANDARD = 'gnu++17';

/** Each is built on top of the one before it, and holds only what it adds. */
export const PRECOMPILED: readonly PrecompiledHeader[] = [
  {
    header: 'algorithm',
    path: '/usr/pch/algorithm.pch',
    within: ['algorithm', 'deque', 'list', 'queue', 'stack', 'string', 'vector'],
  },
  { header: 'iostream', path: '/usr/pch/iostream.pch', within: ['iostream'] },
  { header: 'bits/stdc++.h', path: '/usr/pch/all.pch', within: ['bits/stdc++.h'] },
];

/** The largest that the source would include anyway. */
export function precompiledFor(source: string): PrecompiledHeader | undefined {
  const included = Array.from(
    source.matchAll(/^\s*#\s*include\s*[<"]([^>"\n]+)/gm),
    (match) => match[1],
  );
  return PRECOMPILED.filter(({ within }) => within.some((name) => included.includes(name))).at(-1);
}

import assert from 'node:assert/strict';

/** A path that the shell scripts put in the environment. */
export function setting(name: string): string {
  const value = process.env[name];
  assert(value, `${name} is not set; run this through its script in web/full`);
  return value;
}

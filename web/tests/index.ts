import { after, describe } from 'node:test';

import { agreementTests } from './agreement';
import { checkTests } from './check';
import { editTests } from './edit';
import { inputTests } from './input';
import { loadTests } from './load';
import { pageTests } from './page';
import { playTests } from './play';
import { closeBrowser } from './support';

describe('the playground', () => {
  after(closeBrowser);
  describe('as a page', pageTests);
  describe('reading input and links', inputTests);
  describe('watching and playing', playTests);
  describe('editing', editTests);
  describe('checking a program', checkTests);
  describe('under load', loadTests);
  describe('beside the command line', agreementTests);
});

import { after, describe } from 'node:test';

import { agreementTests } from './agreement';
import { checkTests } from './check';
import { designTests } from './design';
import { editTests } from './edit';
import { inputTests } from './input';
import { loadTests } from './load';
import { pageTests } from './page';
import { phoneTests } from './phone';
import { playTests } from './play';
import { storageTests } from './storage';
import { closeBrowser } from './support';

describe('the playground', () => {
  after(closeBrowser);
  describe('as a page', pageTests);
  describe('reading input and links', inputTests);
  describe('watching and playing', playTests);
  describe('editing', editTests);
  describe('designing levels', designTests);
  describe('keeping work', storageTests);
  describe('on a phone', phoneTests);
  describe('checking a program', checkTests);
  describe('under load', loadTests);
  describe('beside the command line', agreementTests);
});

import { after, describe } from 'node:test';

import { agreementTests } from './agreement';
import { arrivalTests } from './arrivals';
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
import { version1Tests } from './version1';

describe('the playground', () => {
  after(closeBrowser);
  describe('as a page', pageTests);
  describe('reading input and links', inputTests);
  describe('taking what is pasted or dropped', arrivalTests);
  describe('watching and playing', playTests);
  describe('editing', editTests);
  describe('designing levels', designTests);
  describe('keeping work', storageTests);
  describe('with the first release’s storage', version1Tests);
  describe('on a phone', phoneTests);
  describe('checking a program', checkTests);
  describe('under load', loadTests);
  describe('beside the command line', agreementTests);
});

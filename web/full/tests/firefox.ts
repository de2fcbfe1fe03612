// The main flow in Firefox.

import assert from 'node:assert/strict';
import { it } from 'node:test';

import { launch } from 'puppeteer-core';

import { PATIENCE_MILLISECONDS } from '../tools/browser';
import { SiteServer } from '../tools/server';
import { setting } from '../tools/setting';
import { BONE, CURLING, DIVIDING, edited, WRONG_BOUND } from './sources';

it('in Firefox, the page finds the line, tells crashes apart and passes C++', async (context) => {
  const server = new SiteServer();
  const browser = await launch({
    browser: 'firefox',
    executablePath: setting('FIREFOX'),
    protocolTimeout: PATIENCE_MILLISECONDS,
  });
  context.after(async () => {
    server.stop();
    await browser.close();
  });
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE_MILLISECONDS);
  await page.goto(`${await server.start()}#check`);

  async function textOf(selector: string) {
    return (await page.waitForSelector(selector))?.evaluate((found) => found.textContent);
  }
  async function verdictOn(source: string) {
    await page.waitForSelector('#source');
    await page.$eval('textarea#source', (area, text) => (area.value = text), source);
    await page.click('#check-source');
    return textOf('#source-verdict:not(:empty)');
  }

  assert.equal(await verdictOn(WRONG_BOUND), 'WA');
  await page.waitForSelector('#source-progress[hidden]');
  assert.match((await textOf('.marked-line.fault')) ?? '', /c >= rows/);

  assert.equal(await verdictOn(DIVIDING), 'RE');
  assert.match((await textOf('#source-summary')) ?? '', /division by zero/);
  const unmarked = edited(BONE, "maze[row][column] = 'X';", '');
  assert.equal(await verdictOn(edited(unmarked, 'left - 1', 'left + 1')), 'RE');
  assert.match((await textOf('#source-summary')) ?? '', /stack overflow/);

  assert.equal(await verdictOn(CURLING), 'AC');
});

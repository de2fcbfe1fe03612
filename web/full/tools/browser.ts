// Drives the page in Chromium, for the tests and the benchmark.

import { chromium, type Page } from 'playwright-core';

import { setting } from './setting';

/** Generous, since it is only ever reached by a test that fails. */
export const PATIENCE_MILLISECONDS = 240_000;

export const launchChromium = () =>
  chromium.launch({
    executablePath: setting('CHROMIUM'),
    args: ['--disable-gpu', '--disable-quic'],
  });

export async function submit(page: Page, source: string): Promise<void> {
  await page.fill('#source', source);
  await page.click('#check-source');
}

export const verdictShown = (page: Page) =>
  page.textContent('#source-verdict:not(:empty)', { timeout: PATIENCE_MILLISECONDS });

export const testEnded = (page: Page) =>
  page.waitForSelector('#source-progress', { state: 'hidden', timeout: PATIENCE_MILLISECONDS });

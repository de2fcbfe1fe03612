// A static web server with no special headers, for the tests and the benchmark.

import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname } from 'node:path';

import { setting } from './setting';

/** Not the root, since a school's server will not give it that. */
const FOLDER = '/course/thinice/';
const TYPES: Partial<Record<string, string>> = { '.html': 'text/html', '.js': 'text/javascript' };

export class SiteServer {
  /** Each as "METHOD name". */
  readonly requests: string[] = [];
  /** Changes a file on its way out. Undefined drops the connection. */
  tamper: (name: string, contents: Buffer) => Buffer | undefined = (_, contents) => contents;

  private readonly server = createServer((request, response) => {
    const name = request.url?.replace(FOLDER, '') ?? '';
    const file = name === '' ? 'index.html' : name;
    this.requests.push(`${request.method ?? ''} ${file}`);
    readFile(`${setting('SITE')}/${file.replaceAll('/', '')}`).then(
      (contents) => {
        const sent = this.tamper(file, contents);
        response.setHeader('Content-Type', TYPES[extname(file)] ?? 'application/octet-stream');
        return sent ? response.end(sent) : response.destroy();
      },
      () => response.writeHead(404).end(),
    );
  });

  /** Returns the page's address. */
  async start(): Promise<string> {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}${FOLDER}`;
  }

  stop(): void {
    this.server.close();
    this.server.closeAllConnections();
  }
}

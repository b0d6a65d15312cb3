import { once } from 'node:events';
import { rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { request, type IncomingMessage, type RequestOptions } from 'node:http';
import { connect, Server } from 'node:net';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { compressAssets } from '../../../scripts/compress-plugin.ts';
import { serverText } from '../../../src/server/words/server.ts';
import { startSiteServer } from '../../../src/server/site-server.ts';
import { folderWith } from '../setup/folder.ts';

const host = '127.0.0.1';
const SCRIPT = 'Aprinde(1, 1);\n'.repeat(500);
const GZIP = { 'accept-encoding': 'gzip' };

function builtSite(): string {
  const folder = folderWith({
    'dist/index.html': 'home',
    'dist/.hidden': 'private',
    'dist/assets/app.js': SCRIPT,
    'dist/assets/engine.wasm': 'wasm',
    'dist/assets/font.woff2': 'font',
    'dist/assets/țintă mare.png': 'picture',
    'dist-cli/aprinde.js': 'private',
  });
  return join(folder, 'dist');
}

async function serve() {
  const root = builtSite();
  await compressAssets(root);
  const site = await startSiteServer({ root, host, port: 0 });
  onTestFinished(site.close);
  const port = Number(new URL(site.url).port);
  // Unlike fetch, this neither tidies the path nor unpacks the body.
  async function ask(path: string, options: RequestOptions = {}) {
    const sent = request({ host, port, path, agent: false, ...options }).end();
    const [response] = (await once(sent, 'response')) as [IncomingMessage];
    const body = await buffer(response);
    return { status: response.statusCode, headers: response.headers, body, text: body.toString() };
  }
  return { ...site, root, port, ask };
}

describe('serving', () => {
  test('the home page is at the URL, with or without a query', async () => {
    const { url } = await serve();
    expect(await (await fetch(url)).text()).toBe('home');
    expect(await (await fetch(`${url}?lang=ro`)).text()).toBe('home');
  });

  test('a name may have spaces and diacritics', async () => {
    const { ask } = await serve();
    expect((await ask(encodeURI('/assets/țintă mare.png'))).text).toBe('picture');
  });

  describe.each([
    ['plain', {}],
    ['compressed', GZIP],
  ])('a %s file', (_, headers) => {
    test('has its type, and isolates the page', async () => {
      const { ask } = await serve();
      expect((await ask('/assets/engine.wasm', { headers })).headers).toMatchObject({
        'content-type': 'application/wasm',
        'cross-origin-opener-policy': 'same-origin',
        'cross-origin-embedder-policy': 'require-corp',
        vary: 'Accept-Encoding',
      });
    });

    test('is cached for good only when it is an asset', async () => {
      const { ask } = await serve();
      expect((await ask('/assets/app.js', { headers })).headers['cache-control']).toContain('immutable');
      expect((await ask('/', { headers })).headers['cache-control']).toBe('no-cache');
      expect((await ask('/assets/later.js', { headers })).headers['cache-control']).toBe('no-store');
    });

    test('is sent again only when it has changed', async () => {
      const { ask, root, url } = await serve();
      const again = { headers: { ...headers, 'if-none-match': (await ask('/', { headers })).headers.etag } };
      expect((await ask('/', again)).status).toBe(304);
      writeFileSync(join(root, 'index.html'), 'a new home');
      expect((await ask('/', again)).status).toBe(200);
      expect(await (await fetch(url, { headers })).text()).toBe('a new home');
    });

    test('answers HEAD with its length alone', async () => {
      const { ask } = await serve();
      const { body } = await ask('/assets/app.js', { headers });
      const head = await ask('/assets/app.js', { headers, method: 'HEAD' });
      expect([head.text, head.headers['content-length']]).toEqual(['', String(body.length)]);
    });

    test('never comes from outside the root, nor from a hidden file', async () => {
      const { ask, root } = await serve();
      symlinkSync(join(root, '../dist-cli'), join(root, 'link'), 'junction');
      const ways = [
        '/../dist-cli',
        '/%2e%2e/dist-cli',
        '/assets/..%2f..%2fdist-cli',
        '/..\\dist-cli',
        '/link',
      ];
      for (const path of [...ways.map((way) => `${way}/aprinde.js`), '/.hidden']) {
        expect((await ask(path, { headers })).status, path).toBe(404);
      }
    });
  });

  test('closing does not wait for an open connection', async () => {
    const { port, server, close } = await serve();
    const visitor = connect(port, host).on('error', () => visitor.destroy());
    await once(server, 'connection');
    await close();
    expect(server.listening).toBe(false);
  });
});

describe('compression', () => {
  test.each([
    ['gzip, deflate, br', 'br', brotliDecompressSync],
    ['gzip, deflate', 'gzip', gunzipSync],
    ['br;q=0, GZIP;q=0.5', 'gzip', gunzipSync],
  ])('a browser that takes "%s" gets %s', async (accepted, encoding, unpack) => {
    const { ask } = await serve();
    const { headers, body } = await ask('/assets/app.js', { headers: { 'accept-encoding': accepted } });
    expect(headers['content-encoding']).toBe(encoding);
    expect(body.length).toBeLessThan(SCRIPT.length / 10);
    expect(unpack(body).toString()).toBe(SCRIPT);
  });

  test('is left out for web fonts, and for a browser that does not ask', async () => {
    const { ask } = await serve();
    expect((await ask('/assets/font.woff2', { headers: GZIP })).text).toBe('font');
    expect((await ask('/assets/app.js')).text).toBe(SCRIPT);
  });

  test('is done by the build: a file without a copy is sent as it is', async () => {
    const { ask, root } = await serve();
    rmSync(join(root, 'assets/app.js.gz'));
    expect((await ask('/assets/app.js', { headers: GZIP })).text).toBe(SCRIPT);
  });

  // On Windows only an administrator may link to a file.
  test.skipIf(process.platform === 'win32')('never sends a copy that is a link out of the root', async () => {
    const { ask, root } = await serve();
    symlinkSync(join(root, '../dist-cli/aprinde.js'), join(root, 'index.html.gz'));
    expect((await ask('/', { headers: GZIP })).text).toBe('home');
  });

  test('never sends a copy whose file is gone', async () => {
    const { ask, root } = await serve();
    rmSync(join(root, 'assets/app.js'));
    expect((await ask('/assets/app.js', { headers: GZIP })).status).toBe(404);
  });
});

describe('a download that goes wrong', () => {
  /** More than the system's buffers hold, so that the file is still open when the download is cut. */
  const LARGE = Buffer.alloc(32 * 1024 * 1024);

  async function startDownload(headers = {}) {
    const site = await serve();
    for (const name of ['large.js', 'large.js.gz']) writeFileSync(join(site.root, name), LARGE);
    const piped = once(site.server, 'request').then(([, response]) => once(response, 'pipe'));
    const sent = request({ host, port: site.port, path: '/large.js', headers, agent: false }).end();
    const [[file], [response]] = await Promise.all([piped, once(sent, 'response')]);
    return { ...site, file, response };
  }

  test.each([
    ['plain', {}],
    ['compressed', GZIP],
  ])('closes its %s file when it is cut', async (_, headers) => {
    const { file, response } = await startDownload(headers);
    expect(file.closed).toBe(false);
    response.destroy();
    await expect.poll(() => file.closed).toBe(true);
  });

  test('ends alone when its file cannot be read', async () => {
    const { file, response, ask } = await startDownload();
    file.destroy(new Error('EIO'));
    await expect(buffer(response)).rejects.toThrow('aborted');
    expect((await ask('/')).text).toBe('home');
  });
});

describe('bad requests', () => {
  test.each(['POST', 'PUT', 'DELETE'])('%s is not allowed', async (method) => {
    const { ask } = await serve();
    expect(await ask('/', { method })).toMatchObject({ status: 405, headers: { allow: 'GET, HEAD' } });
  });

  test.each(['/missing', '/assets', '/assets/', '/%', '/%00'])('%s is not found', async (path) => {
    const { ask } = await serve();
    const answer = await ask(path, { headers: { 'accept-language': 'de, ro;q=0.8, en;q=0.5' } });
    expect(answer).toMatchObject({ status: 404, text: serverText.notFound.ro });
  });

  test('a backward range gets the whole file', async () => {
    const { ask } = await serve();
    const answer = await ask('/assets/font.woff2', { headers: { range: 'bytes=3-1' } });
    expect(answer).toMatchObject({ status: 200, text: 'font' });
  });
});

describe('refusing to start', () => {
  const refused = (message: object) => ({ name: 'UserError', phrase: { message } });

  test('without a build', async () => {
    const root = builtSite();
    rmSync(join(root, 'index.html'));
    for (const folder of [root, join(root, 'missing')]) {
      const starting = startSiteServer({ root: folder, host, port: 0 });
      await expect(starting).rejects.toMatchObject(refused(serverText.missingBuild));
    }
  });

  test('on a busy port, which it writes as it is typed', async () => {
    const { root, port } = await serve();
    await expect(startSiteServer({ root, host, port })).rejects.toThrow(`Port ${port} is in use`);
  });

  test.each([-1, 1.5, 65536, NaN])('on port %d', async (port) => {
    const starting = startSiteServer({ root: builtSite(), host, port });
    await expect(starting).rejects.toMatchObject(refused(serverText.badPort));
  });

  test.each(['', 'my laptop', 'http://localhost', 'localhost:80'])('on host "%s"', async (host) => {
    const starting = startSiteServer({ root: builtSite(), host, port: 0 });
    await expect(starting).rejects.toMatchObject(refused(serverText.badHost));
  });

  test.each([
    [{ code: 'EADDRNOTAVAIL' }, serverText.badHost],
    [{ code: 'ENOTFOUND', syscall: 'getaddrinfo' }, serverText.badHost],
    [{ code: 'EACCES' }, serverText.forbiddenPort],
    [{ code: 'EMFILE' }, serverText.cannotListen],
  ])('when the system answers %o', async (failure, message) => {
    const listen = vi.spyOn(Server.prototype, 'listen').mockImplementation(function (this: Server) {
      process.nextTick(() => this.emit('error', Object.assign(new Error(failure.code), failure)));
      return this;
    });
    onTestFinished(() => listen.mockRestore());
    const starting = startSiteServer({ root: builtSite(), host, port: 0 });
    await expect(starting).rejects.toMatchObject(refused(message));
  });
});

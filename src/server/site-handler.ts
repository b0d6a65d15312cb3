import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { extname } from 'node:path';
import sirv from 'sirv';
import { pickLocale } from '../platform/i18n/locale.ts';
import { serverText } from './words/server.ts';
import { RELAY_NOTICE_PATH } from '../features/online/protocol.ts';
import type { ClassPacks } from './class-packs.ts';
import { CompressedFiles, pickEncoding, type Encoding } from './compression.ts';
import { CONTENT_POLICY_HEADER } from './content-policy.ts';
import { findSiteFile, type SiteFile } from './site-file.ts';

/** The first two isolate the page, which lets it share memory with the sandbox's Worker. */
const SITE_HEADERS = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
  'Content-Security-Policy': CONTENT_POLICY_HEADER,
  'X-Content-Type-Options': 'nosniff',
};

/** Pictures and web fonts are left out: they are compressed already. */
const COMPRESSIBLE_TYPES: Partial<Record<string, string>> = {
  '.css': 'text/css; charset=utf-8',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
  '.ttf': 'font/ttf',
  '.wasm': 'application/wasm',
  '.webmanifest': 'application/manifest+json',
};

/** Answers GET and HEAD with the files under `root`. */
export function siteHandler(root: string, packs?: ClassPacks): RequestListener {
  // In `dev` mode sirv looks at the disk each time, so a new build needs no restart.
  const sendPlain = sirv(root, { dev: true, etag: true });
  const compressed = new CompressedFiles();

  async function sendCompressed(response: ServerResponse, file: SiteFile, encoding: Encoding): Promise<void> {
    const tag = `W/"${file.version}-${encoding}"`;
    response.setHeader('ETag', tag);
    if (response.req.headers['if-none-match'] === tag) {
      response.writeHead(304).end();
      return;
    }
    const body = await compressed.get(file, encoding);
    response.writeHead(200, { 'Content-Encoding': encoding, 'Content-Length': body.length }).end(body);
  }

  async function sendFile(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (request.url === `/${RELAY_NOTICE_PATH}`) {
      return void response
        .writeHead(200, { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' })
        .end('{"relay":true}');
    }
    if (await packs?.answer(request, response)) return;
    const file = await findSiteFile(root, request.url ?? '/');
    if (!file) return sendNotFound(request, response);
    // The build puts a hash of its content into the name of every asset.
    const isAsset = file.name.startsWith('/assets/');
    response.setHeader('Cache-Control', isAsset ? 'public, max-age=31536000, immutable' : 'no-cache');

    const type = COMPRESSIBLE_TYPES[extname(file.name)];
    if (type) response.setHeader('Content-Type', type).setHeader('Vary', 'Accept-Encoding');
    const encoding = type && pickEncoding(request.headers['accept-encoding']);
    if (encoding) return sendCompressed(response, file, encoding);

    // sirv must send the very file that was checked, and whole: it throws on a backward range.
    request.url = encodeURI(file.name);
    delete request.headers.range;
    sendPlain(request, response);
  }

  return (request, response) => {
    for (const [name, value] of Object.entries(SITE_HEADERS)) response.setHeader(name, value);
    if (request.method === 'GET' || request.method === 'HEAD') {
      // A file can vanish halfway, during a build. That spoils one answer, not the server.
      sendFile(request, response).catch(() => response.destroy());
    } else {
      response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    }
  };
}

function sendNotFound(request: IncomingMessage, response: ServerResponse): void {
  const locale = pickLocale(request.headers['accept-language']?.split(/[,;\s]+/) ?? []);
  response
    .writeHead(404, { 'Content-Type': 'text/plain; charset=utf-8', 'Cache-Control': 'no-store' })
    .end(serverText.notFound[locale]);
}

import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { finished } from 'node:stream';
import Negotiator from 'negotiator';
import sirv from 'sirv';
import { pickLocale } from '../platform/i18n/locale.ts';
import { serverText } from './words/server.ts';
import { RELAY_NOTICE_PATH, RELAY_PATH } from '../features/online/protocol.ts';
import type { ClassPacks } from './class-packs.ts';
import { API_PATH } from '../features/classroom/api/calls.ts';
import { LIVE_PATH } from '../features/classroom/api/messages.ts';
import type { Classes } from './classroom/class-server.ts';
import { CONTENT_POLICY_HEADER } from './content-policy.ts';
import type { RefusalLog } from './relay/refusals.ts';
import { findSiteFile } from './site-file.ts';

/** The first two isolate the page, which lets it share memory with the sandbox's Worker. */
const SITE_HEADERS = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
  'Content-Security-Policy': CONTENT_POLICY_HEADER,
  'X-Content-Type-Options': 'nosniff',
};

/** The endings of the compressed copies that the build writes beside a file, by their encoding. */
const COPY_ENDINGS: Record<string, string> = { br: '.br', gzip: '.gz' };

/** Answers GET and HEAD with the files under `root`. */
export function siteHandler(
  root: string,
  refusals: RefusalLog,
  packs?: ClassPacks,
  classes?: Classes,
): RequestListener {
  // In `dev` mode sirv looks at the disk each time, so a new build needs no restart.
  const send = sirv(root, { dev: true, etag: true, brotli: true, gzip: true, extensions: [] });

  /** sirv would send a copy that is a link out of the site, or one that the browser refuses with `q=0`. */
  async function usableEncodings(request: IncomingMessage, url: string): Promise<string[]> {
    const accepted = new Negotiator(request).encodings(Object.keys(COPY_ENDINGS));
    const copies = await Promise.all(accepted.map((name) => findSiteFile(root, url + COPY_ENDINGS[name])));
    return accepted.filter((_, index) => copies[index]);
  }

  async function sendFile(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (request.url === `/${RELAY_NOTICE_PATH}`) {
      return void response
        .writeHead(200, { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' })
        .end('{"relay":true}');
    }
    if (request.url === `/${RELAY_PATH}` || request.url === `/${LIVE_PATH}`) {
      const headers = { Upgrade: 'websocket', Connection: 'Upgrade' };
      return void response.writeHead(refusals.record('notUpgraded', request), headers).end();
    }
    if (packs?.answer(request, response)) return;
    const name = await findSiteFile(root, request.url ?? '/');
    if (!name) return sendNotFound(request, response);
    // The build puts a hash of its content into the name of every asset.
    const isAsset = name.startsWith('/assets/');
    response.setHeader('Cache-Control', isAsset ? 'public, max-age=31536000, immutable' : 'no-cache');

    // sirv must send the very file that was checked, and whole: it throws on a backward range.
    request.url = encodeURI(name);
    request.headers['accept-encoding'] = (await usableEncodings(request, request.url)).join();
    delete request.headers.range;
    closeFileWith(response);
    send(request, response);
  }

  return (request, response) => {
    for (const [name, value] of Object.entries(SITE_HEADERS)) response.setHeader(name, value);
    if (classes && request.url?.startsWith(`/${API_PATH}`)) classes.answer(request, response);
    else if (request.method === 'GET' || request.method === 'HEAD') {
      // A file can vanish halfway, during a build. That spoils one answer, not the server.
      sendFile(request, response).catch(() => response.destroy());
    } else {
      response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    }
  };
}

/** sirv pipes a file and forgets it: a cut download would leave it open, and a failed read would end the server. */
function closeFileWith(response: ServerResponse): void {
  response.once('pipe', (file) => {
    file.on('error', () => response.destroy());
    finished(response, () => file.destroy());
  });
}

function sendNotFound(request: IncomingMessage, response: ServerResponse): void {
  const locale = pickLocale(request.headers['accept-language']?.split(/[,;\s]+/) ?? []);
  response
    .writeHead(404, { 'Content-Type': 'text/plain; charset=utf-8', 'Cache-Control': 'no-store' })
    .end(serverText.notFound[locale]);
}

import { createServer, type Server } from 'node:http';
import { serverText } from './words/server.ts';
import type { Phrase } from '../platform/i18n/message.ts';
import { refusal } from '../platform/i18n/user-error.ts';
import type { ClassPacks } from './class-packs.ts';
import type { Classes } from './classroom/class-server.ts';
import { acceptWebSockets } from './web-sockets.ts';
import { listen } from './listen.ts';
import { RefusalLog } from './relay/refusals.ts';
import type { RelayProcess } from './relay/relay-process.ts';
import { Relay } from './relay/relay.ts';
import { findSiteFile } from './site-file.ts';
import { siteHandler } from './site-handler.ts';

/** With Node's 5 s, a server that was busy for that long closes connections on which a request has just come. */
const KEEP_ALIVE_MS = 75_000;

export interface SiteOptions {
  /** The folder of the built site. */
  readonly root: string;
  readonly host: string;
  /** 0 takes any free port. */
  readonly port: number;
  readonly packs?: ClassPacks;
  /** Whoever opened them closes them. */
  readonly classes?: Classes;
  /** Without it, the relay runs in this process. It is closed with the server. */
  readonly relay?: RelayProcess;
  /** The relay's clock, in milliseconds. */
  readonly now?: () => number;
  /** Takes a line for whoever runs the server. */
  readonly log?: (line: Phrase) => void;
}

export interface SiteServer {
  /** Where this computer reaches the site. Ends with a slash. */
  readonly url: string;
  readonly server: Server;
  readonly relay: Relay | RelayProcess;
  /** Also ends open connections, which browsers would otherwise keep for minutes. */
  close(): Promise<void>;
}

/** Serves the built app and its rooms. Throws a UserError when there is no build or the address cannot be used. */
export async function startSiteServer(options: SiteOptions): Promise<SiteServer> {
  const { root, host, port, packs, classes, now = () => performance.now(), log = () => undefined } = options;
  if (!(await findSiteFile(root, '/'))) throw refusal(serverText.missingBuild, { root });
  const refusals = new RefusalLog(log, now);
  const server = createServer(
    { keepAliveTimeout: KEEP_ALIVE_MS },
    siteHandler(root, refusals, packs, classes),
  );
  const url = await listen(server, host, port);
  const relay = options.relay ?? new Relay(now);
  acceptWebSockets(server, classes?.live ? [relay, classes.live] : [relay], refusals);
  const close = (): Promise<void> =>
    new Promise((resolve) => {
      relay.close();
      server.close(() => resolve());
      server.closeAllConnections();
    });
  return { url, server, relay, close };
}

import type { IncomingMessage } from 'node:http';
import { phrase, type Phrase } from '../../platform/i18n/message.ts';
import { refusalText } from '../words/refusals.ts';
import { TokenBucket } from './token-bucket.ts';

/** The HTTP status for each reason to refuse a WebSocket. */
const STATUS = { badHandshake: 400, otherSite: 403, wrongPath: 404, notUpgraded: 426, full: 503 };

export type Refusal = keyof typeof STATUS;

/** A class of browsers that keep trying must not fill the terminal. */
const LINES = { burst: 20, perSecond: 0.2 };
const LONGEST_VALUE = 100;

/** A client's text, which must not steer the terminal. */
function printable(text = '-'): string {
  return text.slice(0, LONGEST_VALUE).replace(/[^ -~]/g, '?');
}

/** Tells whoever runs the server why a WebSocket was refused, since a browser shows its page no status. */
export class RefusalLog {
  private readonly lines: TokenBucket;

  constructor(
    private readonly write: (line: Phrase) => void,
    private readonly now: () => number,
  ) {
    this.lines = new TokenBucket(LINES, now());
  }

  /** Gives the status to answer with. */
  record(refusal: Refusal, { url, headers, socket }: IncomingMessage): number {
    const status = STATUS[refusal];
    // A query may hold anything, and is none of ours.
    const path = printable(url?.replace(/\?.*/s, '?'));
    const values = { path, origin: printable(headers.origin), host: printable(headers.host) };
    const reason = phrase(refusalText[refusal], values);
    if (this.lines.spend(this.now()))
      this.write(phrase(refusalText.refused, { address: printable(socket.remoteAddress), status, reason }));
    return status;
  }
}

import { RELAY_LIMITS } from '../../features/online/protocol.ts';
import { TokenBucket } from './token-bucket.ts';
import type { Client } from './client.ts';

/** Tries a code, and says whether it was right. */
type Attempt = () => boolean;

/**
 * Slows down the guessing of codes. A whole class may share one address, so an address that has missed too often
 * is never refused: its attempts wait in line, and those who have missed least go first.
 */
export class GuessThrottle {
  private readonly addresses = new Map<string, { bucket: TokenBucket; waiting: Map<Client, Attempt> }>();

  constructor(private readonly now: () => number) {}

  /** A client has one attempt waiting at most: its latest. */
  submit(client: Client, attempt: Attempt): void {
    const line = this.addresses.get(client.address) ?? {
      bucket: new TokenBucket(RELAY_LIMITS.misses, this.now()),
      waiting: new Map<Client, Attempt>(),
    };
    this.addresses.set(client.address, line);
    line.waiting.set(client, attempt);
    if (line.waiting.size === 1) this.serveLine(client.address);
  }

  serve(): void {
    for (const address of this.addresses.keys()) this.serveLine(address);
  }

  private serveLine(address: string): void {
    const line = this.addresses.get(address);
    if (!line) return;
    const { bucket, waiting } = line;
    for (const [client, attempt] of [...waiting].sort(([a], [b]) => a.misses - b.misses)) {
      if (client.socket && !bucket.has(this.now())) continue;
      waiting.delete(client);
      if (!client.socket || attempt()) continue;
      client.misses++;
      bucket.spend(this.now());
    }
    if (waiting.size === 0 && bucket.has(this.now(), RELAY_LIMITS.misses.burst))
      this.addresses.delete(address);
  }
}

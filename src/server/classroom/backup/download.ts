import type { ServerResponse } from 'node:http';
import type { Transform } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { UserError } from '../../../platform/i18n/user-error.ts';

/** A call's result that is a file. Each piece is made only when the browser has taken those before it. */
export class Download {
  constructor(
    private readonly type: string,
    private readonly pieces: AsyncIterable<string | Uint8Array>,
    private readonly packer?: Transform,
  ) {}

  /** A failure halfway breaks the connection, so that no browser takes half a file for a whole one. */
  async sendTo(response: ServerResponse, onError: (error: unknown) => void): Promise<void> {
    response.writeHead(200, { 'Content-Type': this.type, 'Cache-Control': 'no-store' });
    try {
      await (this.packer ? pipeline(this.pieces, this.packer, response) : pipeline(this.pieces, response));
    } catch (error) {
      const hasLeft = (error as NodeJS.ErrnoException).code === 'ERR_STREAM_PREMATURE_CLOSE';
      if (!hasLeft && !(error instanceof UserError)) onError(error);
    }
  }
}

import { createHash } from 'node:crypto';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { BACKUP_BYTES } from '../../../features/classroom/api/backup.ts';
import { CLASSROOM_LIMITS } from '../../../features/classroom/api/limits.ts';
import { refusal } from '../../../platform/i18n/user-error.ts';
import { PACK_LIMITS } from '../../../packs/limits.ts';
import { BACKUP_FORMAT, BACKUP_VERSION, headerSchema, lineSchema, type Line } from './format.ts';
import { Outline } from './outline.ts';
import { damaged, tooLarge } from './refusals.ts';
import { backupText } from './words.ts';

const HEADER_BYTES = 4096;
/** Room for the largest request that the server takes, for a test's earlier copy, and for what stands round them. */
const LINE_BYTES = CLASSROOM_LIMITS.requestBytes.teacher + PACK_LIMITS.bytes + HEADER_BYTES;
/** An editor may add a few. */
const BLANK_LINES = 100;
const NEWLINE = 0x0a;

/** Reads one backup once. It is known to be whole only when `batches` has ended without throwing. */
export class BackupReader {
  /** From the header, once that is read. */
  madeAt?: number;
  private readonly hash = createHash('sha256');
  private readonly outline = new Outline();
  private unfinished: Buffer[] = [];
  private unfinishedBytes = 0;
  private blankLines = 0;
  private hasEnded = false;

  constructor(
    private readonly unzipped: AsyncIterable<Buffer>,
    private readonly mostBytes = BACKUP_BYTES,
  ) {}

  /** A few lines at a time. The server answers others in between. */
  async *batches(): AsyncGenerator<Line[]> {
    let size = 0;
    for await (const piece of this.unzipped) {
      size += piece.length;
      if (size > this.mostBytes) throw tooLarge();
      yield this.linesEndingIn(piece);
      await nextTurn();
    }
    this.finishLine();
    if (!this.hasEnded) throw damaged();
  }

  /** Reads to the end, only to find what is wrong. */
  async check(): Promise<void> {
    const batches = this.batches();
    while (!(await batches.next()).done);
  }

  private linesEndingIn(piece: Buffer): Line[] {
    const lines: Line[] = [];
    let start = 0;
    for (let end = piece.indexOf(NEWLINE); end >= 0; end = piece.indexOf(NEWLINE, start)) {
      this.extendLine(piece.subarray(start, end));
      const line = this.finishLine();
      if (line) lines.push(line);
      start = end + 1;
    }
    this.extendLine(piece.subarray(start));
    return lines;
  }

  private extendLine(bytes: Buffer): void {
    this.unfinished.push(bytes);
    this.unfinishedBytes += bytes.length;
    if (this.madeAt === undefined && this.unfinishedBytes > HEADER_BYTES) throw refusal(backupText.notBackup);
    if (this.unfinishedBytes > LINE_BYTES) throw tooLarge();
  }

  private finishLine(): Line | undefined {
    // Trimming also takes a byte order mark and a carriage return.
    const text = Buffer.concat(this.unfinished).toString().trim();
    const bytes = this.unfinishedBytes;
    this.unfinished = [];
    this.unfinishedBytes = 0;
    if (text === '' && ++this.blankLines <= BLANK_LINES) return undefined;
    if (this.hasEnded) throw damaged();

    const line = this.madeAt === undefined ? undefined : parseLine(text);
    this.madeAt ??= parseHeader(text);
    if (line?.type === 'end') {
      if (line.sha256 !== this.hash.digest('hex')) throw damaged();
      this.hasEnded = true;
      return undefined;
    }
    this.hash.update(text).update('\n');
    if (line) this.outline.add(line, bytes);
    return line;
  }
}

/** Gives the time at which the backup was made. */
function parseHeader(text: string): number {
  let json: Record<string, unknown> | null;
  try {
    json = JSON.parse(text) as typeof json;
  } catch {
    throw text.includes(BACKUP_FORMAT) ? damaged() : refusal(backupText.notBackup);
  }
  if (json?.format !== BACKUP_FORMAT) throw refusal(backupText.notBackup);
  if (typeof json.version === 'number' && json.version > BACKUP_VERSION) throw refusal(backupText.newer);
  const header = headerSchema.safeParse(json);
  if (!header.success) throw damaged();
  return header.data.madeAt;
}

function parseLine(text: string): Line {
  try {
    return lineSchema.parse(JSON.parse(text));
  } catch {
    throw damaged();
  }
}

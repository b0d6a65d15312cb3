import type { Recording } from '../../../sandbox/recording.ts';
import type { Source } from '../../language/source.ts';
import { checksum } from '../../platform/files/checksum.ts';
import { personAtLoad } from '../../platform/storage/people.ts';
import { readItem, writeItem } from '../../platform/storage/web-storage.ts';

const KEY = 'aprinde.v1.play.game';
const VERSION = 1;
export const MOST_SAVED_CHARACTERS = 200_000;

/** A moment of a run, from which it can go on. */
export interface Moment {
  readonly recording: Recording;
  readonly turn: number;
}

interface Stored extends Moment {
  readonly version: number;
  readonly owner: string;
}

/** The place of one program's game in the tab's storage, which holds only the game that was played last. */
export class SavedGame {
  /** On a shared computer the next person uses the same tab. */
  private readonly owner: string;

  constructor({ text, language, support, map }: Source, personId = personAtLoad().id) {
    const program = JSON.stringify([text, language, support, map]);
    this.owner = `${personId}/${checksum(program)}-${program.length}`;
  }

  read(): Moment | undefined {
    const { version, owner, recording, turn = NaN } = readStored();
    if (version !== VERSION || owner !== this.owner || !Number.isSafeInteger(turn)) return undefined;
    return recording && Array.isArray(recording.inputs) ? { recording, turn } : undefined;
  }

  /** An earlier moment does not outlive one that cannot be stored: it would undo moves unannounced. */
  write(moment: Moment): void {
    const text = JSON.stringify({ version: VERSION, owner: this.owner, ...moment } satisfies Stored);
    if (text.length > MOST_SAVED_CHARACTERS || !writeItem('sessionStorage', KEY, text)) this.forget();
  }

  forget(): void {
    if (readStored().owner === this.owner) writeItem('sessionStorage', KEY);
  }
}

function readStored(): Partial<Stored> {
  try {
    return Object(JSON.parse(readItem('sessionStorage', KEY) ?? '{}')) as Partial<Stored>;
  } catch {
    return {};
  }
}

import { isKeptValues, isWithinLimits, withKept } from '../../../sandbox/kept-values.ts';
import type { KeptValues } from '../../../sandbox/recording.ts';
import { checksum } from '../files/checksum.ts';
import { STORAGE_LIMITS } from './limits.ts';
import { recallPersonal, rememberPersonal } from './people.ts';
import { keysFrom, readItem } from './web-storage.ts';
import { randomId } from './work.ts';

const VERSION = 1;
const PREFIX = 'kept.';

/** What the browser would not store lasts as long as the page. */
const unstored = new Map<string, KeptValues>();

type KeptListener = (programId: string, text: string) => void;

const listeners = new Set<KeptListener>();

/** Hears what a program's values are after each change, as a text for `Keeper.adopt`. Cleared ones are an empty text. */
export function onKept(listener: KeptListener): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Holds what one program has kept with `Pastreaza`, for the person whose page this is. */
export class Keeper {
  private readonly name: string;

  /** Without an id, it starts empty and stores nothing: that suits a copy of someone else's work. */
  constructor(private readonly programId?: string) {
    this.name = PREFIX + (programId ?? `copy/${randomId()}`);
  }

  /** A program that is nobody's work, such as a game from a link, is known by its text. */
  static ofText(text: string): Keeper {
    return new Keeper(`text/${checksum(text)}-${text.length}`);
  }

  /** Whether the values will outlast the page. */
  get isStored(): boolean {
    return !unstored.has(this.name);
  }

  read(): KeptValues {
    try {
      const { version, values } = Object(JSON.parse(recallPersonal(this.name) ?? '{}')) as Record<
        string,
        unknown
      >;
      return unstored.get(this.name) ?? (version === VERSION && isKeptValues(values) ? values : []);
    } catch {
      return unstored.get(this.name) ?? [];
    }
  }

  /** Other names stay as they are, since another tab may have kept them meanwhile. */
  keep(changed: KeptValues): void {
    const joined = changed.reduce((kept, [name, json]) => withKept(kept, name, json), this.read());
    const values = isWithinLimits(joined) ? joined : changed;
    const text = JSON.stringify({ version: VERSION, values });
    if (this.programId !== undefined && this.store(text)) unstored.delete(this.name);
    else unstored.set(this.name, values);
    this.tell(text);
  }

  clear(): void {
    this.adopt('');
    this.tell('');
  }

  /** Takes the values that the program has on another computer. */
  adopt(text: string): void {
    if (text === '') rememberPersonal(this.name, undefined);
    if (text === '' || this.store(text)) unstored.delete(this.name);
  }

  private tell(text: string): void {
    if (this.programId !== undefined) for (const listener of listeners) listener(this.programId, text);
  }

  private store(text: string): boolean {
    const old = recallPersonal(this.name) ?? '';
    if (text === old) return true;
    const growth = text.length - old.length;
    if (growth > 0 && charactersKept() + growth > STORAGE_LIMITS.keptCharacters) return false;
    return rememberPersonal(this.name, text);
  }
}

function charactersKept(): number {
  return keysFrom('localStorage', 'aprinde.')
    .filter((key) => key.includes(`.value.${PREFIX}`))
    .reduce((sum, key) => sum + (readItem('localStorage', key)?.length ?? 0), 0);
}

import { plainCode } from '../../platform/plain-text.ts';
import { recallPersonal, rememberPersonal } from '../../platform/storage/people.ts';
import { readItem, writeItem } from '../../platform/storage/web-storage.ts';
import { randomId } from '../../platform/storage/work.ts';
import { RELAY_LIMITS, type ClientMessage, type Role } from './protocol.ts';

type Entry = ClientMessage & { type: 'enter' };

/** What a place is to the relay. */
interface Standing {
  readonly seat?: { readonly code?: string; readonly role: Role };
  readonly entry?: Entry;
}

interface Listed extends Standing {
  readonly token: string;
  /** The page that may write for this place. Any other has an old copy of its game. */
  readonly holder: string;
  readonly at: number;
  /** That page has been closed. */
  readonly isLeft?: boolean;
}

const VALUES = ['offered', 'game', 'moves'] as const;
type Value = (typeof VALUES)[number];

const LIST = 'online.v1.places';
const TOKEN_KEY = 'aprinde.v1.online.token';
const KEPT_MS = { left: 10 * 60_000, held: 4 * 60 * 60_000 };

const newToken = (): string => randomId() + randomId();
const valueName = (token: string, name: Value): string => `online.v1.${token}.${name}`;

function recall<T>(name: string): T | undefined {
  try {
    return (JSON.parse(recallPersonal(name) ?? 'null') as T | null) ?? undefined;
  } catch {
    return undefined;
  }
}

/** The latest comes first. */
function listed(): Listed[] {
  const list = recall<Listed[]>(LIST);
  return Array.isArray(list) ? list : [];
}

function isRequested({ seat, entry, isLeft, at }: Listed, request?: ClientMessage): boolean {
  // A host may open their own link in a second tab, to try the game from both sides.
  if (request?.type === 'join')
    return seat?.code === plainCode(request.code) && (seat.role === 'guest' || !!isLeft);
  if (request?.type === 'enter')
    return entry?.classCode === request.classCode && entry.nickname === request.nickname;
  return !request && !!isLeft && !!(seat ?? entry) && Date.now() - at < RELAY_LIMITS.awayMs;
}

/**
 * A place at the relay: its secret token, its seat and nickname, and its game. It is stored with the person's other
 * values, so it outlasts its tab. One page holds it at a time.
 */
export class Place {
  token = readItem('sessionStorage', TOKEN_KEY) ?? newToken();
  standing: Standing = listed().find(({ token }) => token === this.token) ?? {};
  private readonly page = randomId();
  private isClaimed = false;
  private readonly unstored = new Set<Value>();

  constructor() {
    addEventListener('pagehide', () => this.note({}, true));
    addEventListener('pageshow', () => this.note({}));
  }

  /** A reload would lose a part of the game. */
  get isAtRisk(): boolean {
    return this.unstored.size > 0;
  }

  get isHeld(): boolean {
    const holder = listed().find(({ token }) => token === this.token)?.holder ?? this.page;
    return this.isClaimed && holder === this.page;
  }

  /** Makes this page the holder. */
  claim(): void {
    this.isClaimed = true;
    const { seat, entry } = listed().find(({ token }) => token === this.token) ?? {};
    this.standing = { seat, entry };
    writeItem('sessionStorage', TOKEN_KEY, this.token);
    this.writeList(false);
  }

  release(): void {
    this.isClaimed = false;
  }

  /** Goes over to an empty place, or to the one with this token. */
  change(token = newToken()): void {
    this.release();
    this.unstored.clear();
    this.token = token;
  }

  /** The token of the person's own earlier place that a request leads to. With none, that of a tab just closed. */
  findEarlier(request?: ClientMessage): string | undefined {
    const { seat, entry } = this.standing;
    if (seat || (entry && !request)) return undefined;
    const found = listed().filter((other) => other.token !== this.token && isRequested(other, request));
    return (found.find(({ isLeft }) => isLeft) ?? found[0])?.token;
  }

  note(change: Standing, isLeft = false): void {
    this.standing = { ...this.standing, ...change };
    if (this.isHeld) this.writeList(isLeft);
  }

  recall<T>(name: Value): T | undefined {
    return recall(valueName(this.token, name));
  }

  remember(name: Value, value: unknown): void {
    if (!this.isHeld) return;
    const key = valueName(this.token, name);
    this.unstored.delete(name);
    if (value !== undefined && rememberPersonal(key, JSON.stringify(value))) return;
    // An old state that outlived a failed write would be worse than none.
    rememberPersonal(key, undefined);
    if (value !== undefined) this.unstored.add(name);
  }

  private writeList(isLeft: boolean): void {
    const now = Date.now();
    const others = listed().filter(({ token }) => token !== this.token);
    const kept = others.filter((other) => now - other.at < KEPT_MS[other.isLeft ? 'left' : 'held']);
    for (const { token } of others.filter((other) => !kept.includes(other)))
      for (const name of VALUES) rememberPersonal(valueName(token, name), undefined);
    const { seat, entry } = this.standing;
    const own: Listed = { token: this.token, holder: this.page, at: now, isLeft, seat, entry };
    rememberPersonal(LIST, JSON.stringify([own, ...kept]));
  }
}

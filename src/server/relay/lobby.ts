import type { Person } from '../../features/online/protocol.ts';
import { plainCode } from '../../platform/plain-text.ts';
import type { Client } from './client.ts';

export interface Challenge {
  readonly from: Client;
  readonly to: Client;
  readonly title: string;
  readonly at: number;
}

export function isPlaying(client: Client): boolean {
  return client.room !== undefined && !client.room.watchers.has(client);
}

export function doingOf(client: Client): Person['doing'] {
  if (!client.socket) return 'away';
  if (client.room && !client.room.guest) return 'inviting';
  if (client.room) return isPlaying(client) ? 'playing' : 'watching';
  return client.challenge ? 'deciding' : 'free';
}

/** The people who gave one class's code. */
export class Lobby {
  readonly members = new Set<Client>();

  constructor(readonly classCode: string) {}

  get people(): Person[] {
    return [...this.members].map((client) => ({
      id: client.id,
      nickname: client.nickname ?? '',
      doing: doingOf(client),
      title: isPlaying(client) ? client.room?.title : undefined,
    }));
  }

  find(id: number): Client | undefined {
    return [...this.members].find((client) => client.id === id);
  }

  /** Names that differ only in case, accents or spacing would be taken for each other. */
  holderOf(nickname: string): Client | undefined {
    const plain = (name = ''): string => plainCode(name) || name;
    return [...this.members].find((client) => plain(client.nickname) === plain(nickname));
  }
}

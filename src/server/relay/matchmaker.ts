import { randomInt } from 'node:crypto';
import {
  CODE_LENGTH,
  CODE_SIGNS,
  RELAY_LIMITS,
  type ClientState,
  type Notice,
} from '../../features/online/protocol.ts';
import type { Client } from './client.ts';
import { doingOf, isPlaying, Lobby } from './lobby.ts';
import { Room } from './room.ts';

/** All rooms and lobbies, and the rules for moving between them. */
export class Matchmaker {
  readonly rooms = new Map<string, Room>();
  readonly lobbies = new Map<string, Lobby>();
  private readonly outdated = new Set<Client>();

  constructor(private readonly now: () => number) {}

  stateOf(client: Client): ClientState {
    const { room, lobby, challenge } = client;
    const other = challenge?.from === client ? challenge.to : challenge?.from;
    return {
      room: room?.stateFor(client),
      lobby: lobby && { you: client.id, classCode: lobby.classCode, people: lobby.people },
      challenge: challenge && {
        isMine: challenge.from === client,
        nickname: other?.nickname ?? '',
        title: challenge.title,
      },
    };
  }

  /** Notes that everyone who can see this client needs news. */
  markChanged(client: Client): void {
    for (const other of [client, ...(client.room?.members ?? []), ...(client.lobby?.members ?? [])])
      this.outdated.add(other);
  }

  flush(): void {
    for (const client of this.outdated) client.send({ type: 'state', state: this.stateOf(client) });
    this.outdated.clear();
  }

  open(host: Client, title: string): Room | undefined {
    this.leaveRoom(host);
    this.endChallenge(host);
    if (this.rooms.size >= RELAY_LIMITS.rooms) return void host.tell('serverFull');
    let code: string;
    do code = Array.from({ length: CODE_LENGTH }, () => CODE_SIGNS[randomInt(CODE_SIGNS.length)]).join('');
    while (this.rooms.has(code));
    host.room = new Room(code, title, host, this.now());
    this.rooms.set(code, host.room);
    this.markChanged(host);
    return host.room;
  }

  /** False for a code that names no room. */
  join(guest: Client, code: string): boolean {
    const room = this.rooms.get(code);
    if (!room) guest.tell('noSuchRoom');
    else if (guest.room === room) this.markChanged(guest);
    else if (room.guest) guest.tell('roomFull');
    else {
      this.leaveRoom(guest);
      this.endChallenge(guest);
      guest.room = room;
      room.guest = guest;
      room.activeAt = this.now();
      this.markChanged(guest);
    }
    return room !== undefined;
  }

  watch(watcher: Client, personId: number): void {
    const player = watcher.lobby?.find(personId);
    const room = player && isPlaying(player) ? player.room : undefined;
    if (!room?.guest || isPlaying(watcher)) return watcher.tell('gameOver');
    if (room.watchers.size >= RELAY_LIMITS.watchersInRoom) return watcher.tell('roomFull');
    this.leaveRoom(watcher);
    this.endChallenge(watcher);
    watcher.room = room;
    room.watchers.add(watcher);
    this.markChanged(watcher);
  }

  /** A player who leaves ends the room for everyone. */
  leaveRoom(client: Client, why: Notice = 'partnerLeft'): void {
    const { room } = client;
    if (!room) return;
    this.markChanged(client);
    client.room = undefined;
    if (!room.watchers.delete(client)) this.closeRoom(room, why);
  }

  closeRoom(room: Room, why: Notice): void {
    this.rooms.delete(room.code);
    for (const member of room.members.filter((other) => other.room === room)) {
      this.markChanged(member);
      member.tell(room.watchers.has(member) ? 'gameOver' : why);
      member.room = undefined;
    }
  }

  /** False for a code that nobody else has given, as a guess would be. */
  enter(client: Client, nickname: string, classCode: string): boolean {
    const lobby = this.lobbies.get(classCode) ?? new Lobby(classCode);
    const wasThere = lobby.members.size > 0;
    const holder = lobby.holderOf(nickname);
    if (holder && holder !== client) client.tell('nicknameTaken');
    else if (lobby.members.size >= RELAY_LIMITS.peopleInLobby) client.tell('lobbyFull');
    else {
      this.exitLobby(client);
      this.lobbies.set(classCode, lobby);
      client.lobby = lobby;
      client.nickname = nickname;
      lobby.members.add(client);
      this.markChanged(client);
    }
    return wasThere;
  }

  exitLobby(client: Client): void {
    const { lobby } = client;
    if (!lobby) return;
    this.endChallenge(client);
    if (!isPlaying(client)) this.leaveRoom(client);
    this.markChanged(client);
    lobby.members.delete(client);
    client.lobby = undefined;
    if (lobby.members.size === 0) this.lobbies.delete(lobby.classCode);
  }

  challenge(from: Client, personId: number, title: string): void {
    const to = from.lobby?.find(personId);
    // Of two challenges that cross, the first stands.
    if (to && from.challenge?.from === to) return from.tell('crossed');
    if (!to || to === from || doingOf(to) !== 'free' || doingOf(from) !== 'free') return from.tell('notFree');
    from.challenge = { from, to, title, at: this.now() };
    to.challenge = from.challenge;
    this.markChanged(from);
  }

  accept(client: Client): void {
    const { challenge } = client;
    if (challenge?.to !== client) return;
    challenge.from.challenge = undefined;
    client.challenge = undefined;
    this.markChanged(client);
    const room = this.open(challenge.from, challenge.title);
    if (room) this.join(client, room.code);
    else client.tell('serverFull');
  }

  endChallenge(client: Client, why?: Notice): void {
    const { from, to } = client.challenge ?? {};
    if (!from || !to) return;
    from.challenge = undefined;
    to.challenge = undefined;
    if (why || client === to) from.tell(why ?? 'declined');
    if (why || client === from) to.tell(why ?? 'withdrawn');
    this.markChanged(client);
  }
}

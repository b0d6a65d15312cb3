import { setImmediate } from 'node:timers/promises';
import type { WebSocket } from 'ws';
import { CLASSROOM_LIMITS } from '../../../features/classroom/api/limits.ts';
import {
  LIVE_CLOSED,
  LIVE_PATH,
  type PageMessage,
  type ServerMessage,
} from '../../../features/classroom/api/messages.ts';
import type { SocketService } from '../../web-sockets.ts';
import type { PackFinder } from '../pack-finder.ts';
import { sha256 } from '../secrets.ts';
import type { ClassStore } from '../store/class-store.ts';
import { areClassmates, type SignedIn } from '../store/people.ts';
import { Connection } from './connection.ts';
import { readPageMessage } from './page-messages.ts';
import { Room } from './room.ts';

/** Changes are gathered for this long, so that a class that types costs its teacher few messages. */
const FLUSH_MS = 200;

type CloseReason = keyof typeof LIVE_CLOSED;

export interface LiveListener {
  onWatch(classroomId: string): void;
  onError(error: unknown): void;
}

/** The open pages of all classes. Each hears only of its own people, or of its own teacher's class. */
export class Live implements SocketService {
  readonly path = LIVE_PATH;
  readonly messageBytes = CLASSROOM_LIMITS.messageBytes;
  private readonly connections = new Set<Connection>();
  private readonly byPerson = new Map<string, Set<Connection>>();
  private readonly rooms = new Map<string, Room>();
  private readonly timers = [
    setInterval(() => void this.flushRooms(), FLUSH_MS),
    setInterval(() => this.connections.forEach((connection) => connection.beat()), CLASSROOM_LIMITS.beatMs),
  ];

  constructor(
    private readonly store: ClassStore,
    private readonly packs: PackFinder,
    private readonly listener: LiveListener,
  ) {}

  get isFull(): boolean {
    return this.connections.size >= CLASSROOM_LIMITS.sockets;
  }

  get watchedRooms(): Room[] {
    return [...this.rooms.values()].filter(({ isWatched }) => isWatched);
  }

  room(classroomId: string): Room {
    const room = this.rooms.get(classroomId) ?? new Room(this.store, this.packs, classroomId);
    this.rooms.set(classroomId, room);
    return room;
  }

  /** After its class is erased. */
  closeRoom(classroomId: string): void {
    this.dropSignedOut();
    for (const connection of this.connections)
      if (connection.room?.id === classroomId) this.drop(connection, 'forbidden');
    this.rooms.delete(classroomId);
  }

  sendTo(personId: string, message: ServerMessage): void {
    for (const connection of this.byPerson.get(personId) ?? []) connection.send(message);
  }

  /** Whether a pair's page is open with this very sign-in. */
  isInPair({ id, tokenHash }: SignedIn): boolean {
    return [...(this.byPerson.get(id) ?? [])].some(
      ({ people }) => people.length > 1 && people.some((person) => person.tokenHash === tokenHash),
    );
  }

  /** Closes the pages, of one person or of all, whose sign-in has ended. */
  dropSignedOut(personId?: string): void {
    const connections = personId === undefined ? this.connections : (this.byPerson.get(personId) ?? []);
    for (const connection of [...connections]) {
      if (connection.people.some(({ tokenHash }) => !this.store.people.holderOf(tokenHash)))
        this.drop(connection, 'signedOut');
    }
  }

  connect(socket: WebSocket): void {
    const connection = new Connection(socket);
    this.connections.add(connection);
    socket.on('message', (data: Buffer) => {
      if (!this.connections.has(connection)) return;
      const message = connection.messages.spend(performance.now())
        ? readPageMessage(data.toString())
        : undefined;
      this.attempt(() => {
        const reason = message ? this.handle(connection, message) : 'misbehaved';
        if (reason) this.drop(connection, reason);
      });
    });
    socket.on('close', () => this.forget(connection));
  }

  close(): void {
    for (const timer of this.timers) clearInterval(timer);
    this.rooms.clear();
    for (const connection of [...this.connections]) {
      this.forget(connection);
      connection.socket.terminate();
    }
  }

  /** Requests are answered between one class's changes and the next's. */
  private async flushRooms(): Promise<void> {
    for (const room of this.rooms.values()) {
      this.attempt(() => room.flush());
      if (room.isWatched) await setImmediate();
    }
  }

  /** Gives the reason to close the connection, if there is one. */
  private handle(connection: Connection, message: PageMessage): CloseReason | undefined {
    const [person] = connection.people;
    if (message.type === 'hello') return person ? 'misbehaved' : this.greet(connection, message.tokens);
    if (!person) return 'signedOut';
    if (message.type === 'presence') {
      if (person.role !== 'learner') return 'forbidden';
      connection.room?.showPresence(connection, { place: message.place, screen: message.screen });
      return undefined;
    }
    if (!this.store.classrooms.belongsTo(message.classroomId, person.id)) return 'forbidden';
    connection.room?.leave(connection);
    connection.room = this.room(message.classroomId);
    connection.room.watch(connection);
    this.listener.onWatch(message.classroomId);
    return undefined;
  }

  private greet(connection: Connection, tokens: readonly string[]): CloseReason | undefined {
    const people = tokens.flatMap((token) => this.store.people.holderOf(sha256(token)) ?? []);
    const [first, second] = people;
    if (!first || people.length < tokens.length) return 'signedOut';
    if (second && !areClassmates(first, second)) return 'forbidden';
    if (people.some(({ id }) => (this.byPerson.get(id)?.size ?? 0) >= CLASSROOM_LIMITS.socketsPerPerson))
      return 'tooMany';

    connection.people = people;
    for (const { id } of people)
      this.byPerson.set(id, (this.byPerson.get(id) ?? new Set<Connection>()).add(connection));
    connection.send({ type: 'beat', now: Date.now() });
    if (first.role === 'learner') {
      this.noteSeen(connection);
      connection.room = this.room(first.classroomId);
      connection.room.enter(connection);
    }
    return undefined;
  }

  private drop(connection: Connection, reason: CloseReason): void {
    this.forget(connection);
    connection.socket.close(LIVE_CLOSED[reason]);
  }

  private forget(connection: Connection): void {
    if (!this.connections.delete(connection)) return;
    connection.room?.leave(connection);
    for (const id of connection.personIds) this.byPerson.get(id)?.delete(connection);
    this.noteSeen(connection);
  }

  private noteSeen({ people }: Connection): void {
    for (const { id, role } of people)
      if (role === 'learner') this.attempt(() => this.store.learners.noteSeen(id));
  }

  /** A failure of the disk must not end the server. */
  private attempt(action: () => void): void {
    try {
      action();
    } catch (error) {
      this.listener.onError(error);
    }
  }
}

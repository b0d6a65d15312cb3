import type { WebSocket } from 'ws';
import { CLOSED, RELAY_LIMITS, RELAY_PATH, type ClientMessage } from '../../features/online/protocol.ts';
import { TokenBucket } from './token-bucket.ts';
import { Client } from './client.ts';
import { GuessThrottle } from './guess-throttle.ts';
import { Matchmaker } from './matchmaker.ts';
import { isPlaying } from './lobby.ts';
import { readMessage } from './messages.ts';
import type { SocketService } from '../web-sockets.ts';

const SWEEP_MS = 250;

/** Passes moves and views between browsers. It runs no program, and keeps nothing on disk. */
export class Relay implements SocketService {
  readonly path = RELAY_PATH;
  readonly messageBytes = RELAY_LIMITS.messageBytes;
  readonly matchmaker: Matchmaker;
  readonly clients = new Map<string, Client>();
  private readonly throttle: GuessThrottle;
  private readonly connections = new Map<
    WebSocket,
    { openedAt: number; unansweredBeats: number; client?: Client }
  >();
  private readonly timers = [
    setInterval(() => this.sweep(), SWEEP_MS),
    setInterval(() => this.beat(), RELAY_LIMITS.beatMs),
  ];

  constructor(private readonly now: () => number) {
    this.matchmaker = new Matchmaker(now);
    this.throttle = new GuessThrottle(now);
  }

  get isFull(): boolean {
    return this.connections.size >= RELAY_LIMITS.clients;
  }

  close(): void {
    for (const timer of this.timers) clearInterval(timer);
    for (const socket of this.connections.keys()) socket.terminate();
  }

  /** Ends whatever has waited too long. */
  sweep(): void {
    const { matchmaker } = this;
    const now = this.now();
    for (const [socket, { client, openedAt }] of this.connections)
      if (!client && now - openedAt > RELAY_LIMITS.helloMs) socket.terminate();
    for (const [token, client] of this.clients) {
      if (client.challenge && now - client.challenge.at > RELAY_LIMITS.challengeMs)
        matchmaker.endChallenge(client, 'timedOut');
      if (client.missedView && !client.isBehind) {
        client.missedView = false;
        matchmaker.markChanged(client);
      }
      if (client.awaySince === undefined || now - client.awaySince <= RELAY_LIMITS.awayMs) continue;
      matchmaker.leaveRoom(client, 'partnerLost');
      matchmaker.exitLobby(client);
      this.clients.delete(token);
    }
    for (const room of matchmaker.rooms.values())
      if (now - room.activeAt > RELAY_LIMITS.idleMs) matchmaker.closeRoom(room, 'idle');
    this.throttle.serve();
    matchmaker.flush();
  }

  /** A link that breaks without a word is found by its silence, at both ends. */
  private beat(): void {
    for (const [socket, connection] of this.connections) {
      if (connection.unansweredBeats >= 2) socket.terminate();
      else socket.ping();
      connection.unansweredBeats++;
      connection.client?.send({ type: 'beat' });
    }
  }

  connect(socket: WebSocket, address: string): void {
    const connection = { openedAt: this.now(), unansweredBeats: 0, client: undefined as Client | undefined };
    const messages = new TokenBucket(RELAY_LIMITS.messages, this.now());
    const bytes = new TokenBucket(RELAY_LIMITS.bytes, this.now());
    this.connections.set(socket, connection);
    const hear = (data: Buffer): boolean => {
      const { client } = connection;
      const isMove = data.toString('latin1', 0, 15) === '{"type":"move",';
      const small = isMove ? RELAY_LIMITS.moveBytes : RELAY_LIMITS.smallMessageBytes;
      const most = client && client.room?.host === client ? RELAY_LIMITS.messageBytes : small;
      if (!messages.spend(this.now()) || !bytes.spend(this.now(), data.length)) return false;
      // A host's last views may arrive just after its room has closed.
      if (data.length > most)
        return client !== undefined && data.toString('latin1', 0, 16) === '{"type":"views",';
      const message = readMessage(data.toString());
      if (!message || (message.type === 'hello') !== (client === undefined)) return false;
      if (message.type === 'hello') connection.client = this.greet(socket, message.token, address);
      return !client || this.handle(client, message);
    };
    socket.on('message', (data: Buffer) => {
      if (socket.readyState !== socket.OPEN) return;
      if (!hear(data)) socket.close(CLOSED.misbehaved);
      this.matchmaker.flush();
    });
    socket.on('pong', () => {
      connection.unansweredBeats = 0;
    });
    // ws closes the connection itself after an error, such as an oversized message.
    socket.on('error', () => undefined);
    socket.on('close', () => {
      this.connections.delete(socket);
      if (connection.client?.socket === socket) this.disconnect(connection.client);
    });
  }

  private greet(socket: WebSocket, token: string, address: string): Client | undefined {
    const known = this.clients.get(token);
    if (!known && this.clients.size >= RELAY_LIMITS.clients) return void socket.close(CLOSED.full);
    const client = known ?? new Client(token);
    this.clients.set(token, client);
    client.socket?.close(CLOSED.takenOver);
    Object.assign(client, { socket, address, awaySince: undefined });
    client.send({ type: 'welcome', known: known !== undefined, state: this.matchmaker.stateOf(client) });
    if (client.pendingNotice) client.tell(client.pendingNotice);
    client.pendingNotice = undefined;
    if (client.room?.host === client) client.room.resendMoves();
    if (client.room || client.lobby) this.matchmaker.markChanged(client);
    return client;
  }

  private disconnect(client: Client): void {
    client.socket = undefined;
    client.awaySince = this.now();
    if (!client.room && !client.lobby && client.misses === 0) this.clients.delete(client.token);
    this.matchmaker.markChanged(client);
    this.matchmaker.flush();
  }

  /** A message that does not fit the sender's role is passed over: it may only be late. False ends the connection. */
  private handle(client: Client, message: ClientMessage): boolean {
    const { matchmaker } = this;
    const { room } = client;
    if (room && message.type === 'move' && client === room.guest) {
      room.activeAt = this.now();
      return room.takeMove(message);
    }
    if (room?.host === client && message.type === 'views') room.show(message);
    else if (room?.host === client && message.type === 'took') room.confirm(message.game, message.number);
    else if (room && message.type === 'rematch' && isPlaying(client)) {
      room.askForRematch(client);
      room.activeAt = this.now();
      matchmaker.markChanged(client);
    } else if (message.type === 'open') matchmaker.open(client, message.title);
    else if (message.type === 'join')
      this.throttle.submit(client, () => matchmaker.join(client, message.code));
    else if (message.type === 'leave') matchmaker.leaveRoom(client);
    else if (message.type === 'enter')
      this.throttle.submit(client, () => matchmaker.enter(client, message.nickname, message.classCode));
    else if (message.type === 'exit') matchmaker.exitLobby(client);
    else if (message.type === 'challenge') matchmaker.challenge(client, message.to, message.title);
    else if (message.type === 'accept') matchmaker.accept(client);
    else if (message.type === 'decline') matchmaker.endChallenge(client);
    else if (message.type === 'watch') matchmaker.watch(client, message.person);
    return true;
  }
}

import type { Source } from '../../language/source.ts';
import type { ClientMessage, ClientState, Notice, RoomState, ServerMessage } from './protocol.ts';
import { Observable } from '../../platform/ui/signal.ts';
import { GuestParticipant } from './guest-participant.ts';
import { HostParticipant } from './host-participant.ts';
import { RelayConnection } from './relay-connection.ts';
import type { Participant } from './participant.ts';
import { recallInTab, rememberInTab } from './tab-memory.ts';

export interface OfferedGame {
  readonly title: string;
  readonly source: Source;
}

type Entry = ClientMessage & { type: 'enter' };

/** This tab's dealings with the relay. They go on while the user looks at other pages. */
class Online extends Observable {
  readonly link = new RelayConnection((message) => this.receive(message));
  state: ClientState = {};
  notice?: Notice;
  /** It stays after its room has closed, so that the last screen can still be seen. */
  participant?: Participant;
  /** What was asked for and has had no answer yet. */
  request?: ClientMessage;

  private offered = recallInTab<OfferedGame>('offered');
  private hasConnected = false;

  connect(): void {
    if (this.hasConnected && !['noRelay', 'takenOver', 'full'].includes(this.link.status)) return;
    this.hasConnected = true;
    void this.link.connect();
  }

  host(game: OfferedGame): void {
    this.offer(game);
    this.ask({ type: 'open', title: game.title });
  }

  challenge(to: number, game: OfferedGame): void {
    this.offer(game);
    this.send({ type: 'challenge', to, title: game.title });
  }

  /** For what must get through even if the link is not up yet. */
  ask(request: ClientMessage): void {
    this.request = request;
    if (request.type === 'enter') rememberInTab('entry', request);
    this.connect();
    this.send(request);
  }

  send(message: ClientMessage): void {
    this.notice = undefined;
    if (message.type === 'exit') rememberInTab('entry', undefined);
    this.link.send(message);
    this.notify();
  }

  warn(notice: Notice): void {
    this.notice = notice;
    this.notify();
  }

  leaveRoom(): void {
    if (this.state.room) this.ask({ type: 'leave' });
    this.participant?.leave();
    this.participant = undefined;
    this.notice = undefined;
    this.state = { ...this.state, room: undefined };
    rememberInTab('seated', undefined);
    this.notify();
  }

  private offer(game: OfferedGame): void {
    this.offered = game;
    rememberInTab('offered', game);
  }

  private receive(message?: ServerMessage): void {
    if (message?.type === 'welcome') this.arrive(message.known, message.state);
    else if (message?.type === 'state') {
      if (this.isAnswered(message.state)) this.request = undefined;
      this.take(message.state, false);
    } else if (message?.type === 'notice') {
      this.notice = message.notice;
      if (this.request?.type === 'enter') rememberInTab('entry', undefined);
      this.request = undefined;
    } else if (message) return this.participant?.receive(message);
    this.notify();
  }

  private arrive(isKnown: boolean, state: ClientState): void {
    const { request } = this;
    if (!isKnown && recallInTab('seated') && !request) this.notice = 'forgotten';
    this.take(state, true);
    const entry = recallInTab<Entry>('entry');
    if (entry && !state.lobby && request?.type !== 'enter') this.link.send(entry);
    if (request?.type === 'leave' && !state.room) this.request = undefined;
    else if (request) this.link.send(request);
  }

  private isAnswered({ room, lobby }: ClientState): boolean {
    const type = this.request?.type;
    if (type === 'enter') return !!lobby;
    if (type === 'leave') return !room;
    return !!room && (type === 'join' || room.code !== this.state.room?.code);
  }

  private take(state: ClientState, isNewConnection: boolean): void {
    const before = this.state.room;
    const room = this.request?.type === 'leave' ? undefined : state.room;
    this.state = { ...state, room };
    rememberInTab('seated', room && true);
    const isSameGame =
      room && before && room.code === before.code && room.game === before.game && room.role === before.role;
    if (before && !isSameGame) this.participant?.leave();
    if (!room) return;
    if (!isSameGame) this.participant = this.participantIn(room);
    this.participant?.update(room, isNewConnection);
  }

  private participantIn(room: RoomState): Participant | undefined {
    if (room.role !== 'host') return new GuestParticipant(room, this.link);
    if (this.offered) return new HostParticipant(room, this.link, this.offered.source);
    // The tab could not store the program, and has been reloaded.
    this.link.send({ type: 'leave' });
    this.notice = 'forgotten';
    return undefined;
  }
}

export const online = new Online();

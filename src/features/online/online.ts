import type { Source } from '../../language/source.ts';
import type { ClientMessage, ClientState, Notice, RoomState, ServerMessage } from './protocol.ts';
import { locale } from '../../platform/ui/settings.ts';
import { Observable } from '../../platform/ui/signal.ts';
import { GuestParticipant } from './guest-participant.ts';
import { HostParticipant } from './host-participant.ts';
import { RelayConnection } from './relay-connection.ts';
import type { Participant } from './participant.ts';
import { Place } from './place.ts';
import { noteActive } from './resume.ts';
import type { GameOrigin } from './view.ts';

export interface OfferedGame {
  readonly title: string;
  readonly source: Source;
  readonly origin?: GameOrigin;
}

/** This tab's dealings with the relay. They go on while the user looks at other pages. */
class Online extends Observable {
  private readonly place = new Place();
  readonly link = new RelayConnection(
    () => this.place.token,
    (message) => this.receive(message),
  );
  state: ClientState = {};
  notice?: Notice;
  /** It stays after its room has closed, so that the last screen can still be seen. */
  participant?: Participant;
  /** What was asked for and has had no answer yet. */
  request?: ClientMessage;
  /** The game that this tab hosts, or has last offered. */
  offered = this.place.recall<OfferedGame>('offered');

  private hasConnected = false;

  constructor() {
    super();
    locale.subscribe(() => this.participant?.showAgain());
    addEventListener('beforeunload', (event) => {
      if (this.isPlaying && this.place.isAtRisk) event.preventDefault();
    });
  }

  /** Whether leaving now would end a game for someone else. */
  get isPlaying(): boolean {
    const { room } = this.state;
    if (this.link.status === 'takenOver') return false;
    // Just after a reload, the relay has not yet said.
    if (!room) return !!this.place.standing.seat && this.place.standing.seat.role !== 'watcher';
    return room.role !== 'watcher' && room.players[1]?.presence !== 'none' && !this.participant?.view.ending;
  }

  /** The code of the room that this tab is in, or was in before a reload. */
  get roomCode(): string | undefined {
    return this.place.standing.seat?.code;
  }

  /** Goes back to the person's earlier place, where the request leads to one. */
  connect(request?: ClientMessage): void {
    const earlier = this.place.findEarlier(request);
    if (earlier) this.place.change(earlier);
    else if (this.hasConnected && !['noRelay', 'takenOver', 'full'].includes(this.link.status)) return;
    this.hasConnected = true;
    this.claimPlace();
    void this.link.connect();
  }

  host(game: OfferedGame): void {
    // The game that goes on in another tab is left alone.
    if (this.link.status === 'takenOver') this.place.change();
    this.connect({ type: 'open', title: game.title });
    this.leaveRoom();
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
    this.connect(request);
    if (request.type === 'enter') this.place.note({ entry: request });
    this.send(request);
  }

  send(message: ClientMessage): void {
    this.notice = undefined;
    if (message.type === 'exit') this.place.note({ entry: undefined });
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
    this.place.note({ seat: undefined });
    this.notify();
  }

  /** Another tab may have played on, and this one must not take the game back to where it was. */
  private claimPlace(): void {
    if (this.place.isHeld) return;
    this.dropPlace();
    this.place.claim();
    this.offered = this.place.recall('offered');
  }

  private dropPlace(): void {
    this.place.release();
    this.participant?.leave();
    this.participant = undefined;
    this.state = {};
  }

  private offer(game: OfferedGame): void {
    this.offered = game;
    this.place.remember('offered', game);
  }

  private receive(message?: ServerMessage): void {
    if (message?.type === 'welcome') this.arrive(message.known, message.state);
    else if (message?.type === 'state') {
      if (this.isAnswered(message.state)) this.request = undefined;
      this.take(message.state, false);
    } else if (message?.type === 'notice') {
      this.notice = message.notice;
      if (this.request?.type === 'enter') this.place.note({ entry: undefined });
      this.request = undefined;
    } else if (message) return this.participant?.receive(message);
    else if (this.link.status === 'takenOver') {
      this.dropPlace();
      noteActive(false);
    }
    this.notify();
  }

  private arrive(isKnown: boolean, state: ClientState): void {
    const { request } = this;
    this.claimPlace();
    const { seat, entry } = this.place.standing;
    if (!isKnown && seat && !request) this.notice = 'forgotten';
    this.take(state, true);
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
    this.place.note({ seat: room && { code: room.code, role: room.role } });
    noteActive(!!(room ?? state.lobby));
    const isSameGame =
      room && before && room.code === before.code && room.game === before.game && room.role === before.role;
    if (before && !isSameGame) this.participant?.leave();
    if (!room) return;
    if (!isSameGame) this.participant = this.participantIn(room);
    this.participant?.update(room, isNewConnection);
  }

  private participantIn(room: RoomState): Participant | undefined {
    if (room.role !== 'host') return new GuestParticipant(room, this.link, this.place);
    if (this.offered) return new HostParticipant(room, this.link, this.place, this.offered);
    // The tab could not store the program, and has been reloaded.
    this.link.send({ type: 'leave' });
    this.notice = 'forgotten';
    return undefined;
  }
}

export const online = new Online();

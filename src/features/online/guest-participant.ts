import { isReply, type Action } from '../../../sandbox/recording.ts';
import { RELAY_LIMITS, type ClientMessage, type RoomState, type ServerMessage } from './protocol.ts';
import { readView, type View } from './view.ts';
import type { RelayConnection } from './relay-connection.ts';
import { Participant } from './participant.ts';
import type { Place } from './place.ts';

type Move = ClientMessage & { type: 'move' };

/** Few enough to be sent again all at once without looking like a flood. */
const MOST_UNCONFIRMED = RELAY_LIMITS.messages.burst / 2;
const ROOM_FOR_RELEASES = 20;

/** The guest's place, or a watcher's. It runs no program: it shows what the host sends. */
export class GuestParticipant extends Participant {
  private unconfirmed: Move[];
  private lastNumber: number;
  /** The last tone that was made before this page came to the game. */
  private missedTone?: number;

  constructor(
    room: RoomState,
    private readonly link: RelayConnection,
    private readonly place: Place,
  ) {
    super(room);
    const saved = place.recall<{ code?: string; moves: Move[] }>('moves');
    this.unconfirmed =
      saved && saved.code === room.code ? saved.moves.filter(({ game }) => game === room.game) : [];
    this.lastNumber = Math.max(room.moves, ...this.unconfirmed.map(({ number }) => number));
    this.status = 'starting';
    this.starts = 1;
    this.takesKeys = room.role === 'guest';
  }

  override act(action: Action): void {
    const isHostHere = this.room.players[0]?.presence === 'here';
    if (
      this.room.role !== 'guest' ||
      !this.isRunning ||
      // An answer can wait for the host, since it names its turn.
      (!isHostHere && !isReply(action)) ||
      (this.unconfirmed.length >= MOST_UNCONFIRMED && !this.isReleaseWithRoom(action))
    )
      return;
    const move: Move = {
      type: 'move',
      game: this.room.game,
      number: ++this.lastNumber,
      action,
      turn: this.view.turn,
    };
    this.keep([...this.unconfirmed, move]);
    this.link.send(move);
  }

  update(room: RoomState, isNewConnection: boolean): void {
    this.room = room;
    this.confirm(room.moves);
    if (isNewConnection) for (const move of this.unconfirmed) this.link.send(move);
  }

  receive(message: ServerMessage): void {
    if (message.type === 'view') this.showHeard(readView(message.view));
    else if (message.type === 'took' && message.game === this.room.game) this.confirm(message.number);
  }

  leave(): void {
    this.place.remember('moves', undefined);
    this.showLastView(this.original);
  }

  private showHeard(view: View): void {
    const { sound, turn } = view;
    const missed = this.missedTone ?? (turn > 0 ? (sound?.tones.at(-1)?.number ?? 0) : 0);
    this.missedTone = missed;
    this.showView({
      ...view,
      sound: sound && { ...sound, tones: sound.tones.filter(({ number }) => number > missed) },
    });
  }

  /** A key must not stay down because too many moves are waiting. */
  private isReleaseWithRoom(action: Action): boolean {
    return action.kind === 'release' && this.unconfirmed.length < MOST_UNCONFIRMED + ROOM_FOR_RELEASES;
  }

  private confirm(number: number): void {
    this.keep(this.unconfirmed.filter((move) => move.number > number));
  }

  private keep(moves: Move[]): void {
    this.unconfirmed = moves;
    this.place.remember('moves', { code: this.room.code, moves });
  }
}

import { RELAY_LIMITS, type ClientMessage, type RoomState } from '../../features/online/protocol.ts';
import type { Client } from './client.ts';

type Move = ClientMessage & { type: 'move' };

function presenceOf(player: Client | undefined): 'none' | 'here' | 'away' {
  if (!player) return 'none';
  return player.socket ? 'here' : 'away';
}

/** Two players and their watchers. It holds no game: only the guest's moves that the host has yet to confirm. */
export class Room {
  guest?: Client;
  readonly watchers = new Set<Client>();
  private game = 1;
  private moves = 0;
  private unconfirmed: Move[] = [];
  private readonly wantRematch = new Set<Client>();

  constructor(
    readonly code: string,
    readonly title: string,
    readonly host: Client,
    public activeAt: number,
  ) {}

  get members(): Client[] {
    return [this.host, ...(this.guest ? [this.guest] : []), ...this.watchers];
  }

  stateFor(client: Client): RoomState {
    const role = this.roleOf(client);
    const players = [this.host, this.guest].map((player) => ({
      nickname: player?.nickname,
      presence: presenceOf(player),
      wantsRematch: !!player && this.wantRematch.has(player),
    }));
    const { title, game, moves } = this;
    return {
      code: role === 'watcher' ? undefined : this.code,
      title,
      role,
      game,
      players,
      watchers: this.watchers.size,
      moves,
    };
  }

  /** A move that is sent again is confirmed again, and passed on once. False when too many are waiting. */
  takeMove(move: Move): boolean {
    if (move.game !== this.game) return true;
    if (move.number === this.moves + 1) {
      if (this.unconfirmed.length >= RELAY_LIMITS.waitingMoves) return false;
      this.moves++;
      this.unconfirmed.push(move);
      this.host.send(move);
    }
    this.guest?.send({ type: 'took', game: this.game, number: this.moves });
    return true;
  }

  confirm(game: number, number: number): void {
    if (game === this.game) this.unconfirmed = this.unconfirmed.filter((move) => move.number > number);
  }

  resendMoves(): void {
    for (const move of this.unconfirmed) this.host.send(move);
  }

  show({ guest, watchers }: ClientMessage & { type: 'views' }): void {
    this.guest?.show(guest);
    if (watchers !== undefined) for (const watcher of this.watchers) watcher.show(watchers);
  }

  askForRematch(player: Client): void {
    if (this.wantRematch.add(player).size < 2) return;
    this.wantRematch.clear();
    this.game++;
    this.moves = 0;
    this.unconfirmed = [];
  }

  private roleOf(client: Client): RoomState['role'] {
    if (client === this.host) return 'host';
    return client === this.guest ? 'guest' : 'watcher';
  }
}

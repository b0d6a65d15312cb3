import type { Pack } from '../../../packs/pack.ts';
import type { Own } from '../../../platform/ui/page.ts';
import { Observable } from '../../../platform/ui/signal.ts';
import { ServerAway } from '../api/call-server.ts';
import { LiveLink } from '../api/live-link.ts';
import type { ServerMessage } from '../api/messages.ts';
import { callAsTeacher, teacherToken } from '../teacher/sign-in.ts';
import type { RoomView } from './addresses.ts';
import { packsOfRoom } from './model/progress.ts';
import { roomAfter, type RoomState } from './model/room-state.ts';
import { RoomPacks } from './room-packs.ts';

/** Times are shown in minutes. */
const TICK_MS = 10_000;

/** One class as its teacher follows it. The room's pages share one, so going from one to another loses nothing. */
export class LiveRoom extends Observable {
  private static readonly byId = new Map<string, LiveRoom>();

  readonly packs: RoomPacks;
  /** To which a learner's page goes back. */
  view: RoomView = 'wall';
  /** The address of the work that was opened last. */
  visited?: string;
  /** Set while the room is not live: when the server was last heard, by this computer's clock. */
  lostAt?: number;

  private readonly link = new LiveLink({ tokens: [teacherToken() ?? ''] });
  private readonly ticks = setInterval(() => this.notify(), TICK_MS);
  private latest?: RoomState;
  private heard = { here: Date.now(), there: Date.now() };
  private chosenPack?: string;
  private pages = 0;

  private constructor(readonly id: string) {
    super();
    this.packs = new RoomPacks(
      id,
      () => this.state.packs,
      () => this.notify(),
    );
    this.link.subscribe(() => this.followLink());
    this.link.onMessage((message) => this.receive(message));
  }

  /** Waits until the whole room has come. It stays open until the last page that owns it has closed. */
  static async open(own: Own, id: string): Promise<LiveRoom> {
    // Unlike the link, a call says why it is refused.
    if (!LiveRoom.byId.has(id)) await callAsTeacher('classroom', { classroomId: id });
    const room = LiveRoom.byId.get(id) ?? new LiveRoom(id);
    LiveRoom.byId.set(id, room);
    room.pages++;
    own({ close: () => room.release() });
    await room.arrival();
    return room;
  }

  get state(): RoomState {
    return this.latest as RoomState;
  }

  get isLive(): boolean {
    return this.lostAt === undefined;
  }

  /** The link will not come back by itself. */
  get hasEnded(): boolean {
    return this.link.status === 'signed-out' || this.link.status === 'forbidden';
  }

  /** By the server's clock. It stands still while the room is not live, like all else that is shown. */
  get now(): number {
    return this.isLive ? this.link.now() : this.heard.there;
  }

  /** The teacher's choice, or else the pack that most learners have open. */
  get packId(): string | undefined {
    return this.chosenPack ?? packsOfRoom(this.state)[0];
  }

  get pack(): Pack | undefined {
    return this.packs.get(this.packId);
  }

  choosePack(packId: string): void {
    this.chosenPack = packId;
    this.packs.forgetFailures();
    this.notify();
  }

  private arrival(): Promise<void> {
    return new Promise((resolve, reject) => {
      const look = (): void => {
        if (!this.latest && this.isLive) return;
        stop();
        if (this.latest) resolve();
        else reject(new ServerAway());
      };
      const stop = this.subscribe(look);
      look();
    });
  }

  private release(): void {
    if (--this.pages > 0) return;
    LiveRoom.byId.delete(this.id);
    clearInterval(this.ticks);
    this.link.close();
  }

  private followLink(): void {
    if (this.link.status === 'open') return this.link.send({ type: 'watch', classroomId: this.id });
    this.lostAt ??= this.heard.here;
    this.notify();
  }

  private receive(message: ServerMessage): void {
    this.heard = { here: Date.now(), there: this.link.now() };
    const next = roomAfter(this.latest, message);
    if (next === this.latest) return;
    this.latest = next;
    if (message.type === 'room') {
      this.lostAt = undefined;
      this.packs.forgetFailures();
    }
    this.notify();
  }
}

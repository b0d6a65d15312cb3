import { firstUpdate } from '../../runs/live/first-update.ts';
import type { LiveUpdate } from '../../runs/live/protocol.ts';
import type { RoomState, ServerMessage } from './protocol.ts';
import { readView, type View } from './view.ts';
import { Runner } from '../../workbench/stage/runner.ts';

/** One person's place in one game. To the stage it looks like any running program. */
export abstract class Participant extends Runner {
  view: View = readView('');

  constructor(public room: RoomState) {
    super();
  }

  override get latest(): LiveUpdate {
    return { ...firstUpdate(), ...this.view, lines: [] };
  }

  /** The relay has sent the room's state: on a change, or on a new connection. */
  abstract update(room: RoomState, isNewConnection: boolean): void;

  abstract receive(message: ServerMessage): void;

  /** The game is over for good. */
  abstract leave(): void;

  protected showView(view: View): void {
    this.view = view;
    this.status = view.ending ? 'finished' : 'running';
    this.notify();
  }
}

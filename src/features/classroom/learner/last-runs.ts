import type { LiveRun } from '../../../runs/live/live-run.ts';
import { msBetweenWrites, packRecording } from '../../../runs/packed-recording.ts';
import { ServerAway, ignoreServerFailure } from '../api/call-server.ts';
import type { ClassroomLink } from './classroom-link.ts';
import { followRuns } from './own-work.ts';
import { Throttle } from './throttle.ts';

/** A run that only ticks on is sent far less often than one that is being played. */
const DELAY_MS = { ended: 300, played: 1500, ticking: 10_000 };

/** Keeps each work's last run on the server, for the teacher to rewind. */
export class LastRuns {
  /** By the id of their work. */
  private readonly unsent = new Map<string, LiveRun>();
  private readonly sending = new Throttle(() => this.send());
  private queue: Promise<void> = Promise.resolve();
  private seen?: LiveRun;

  constructor(private readonly link: ClassroomLink) {
    followRuns(link, (session) => {
      const run = session?.runner.run;
      if (!session || !run) return this.sending.within(DELAY_MS.ended);
      const isPlayed = run !== this.seen || run.latest.inputs.length > 0;
      this.seen = run;
      this.unsent.set(session.autosave.id, run);
      const delay = Math.max(DELAY_MS[isPlayed ? 'played' : 'ticking'], msBetweenWrites(run.inputCount));
      this.sending.within(run.isOver ? DELAY_MS.ended : delay);
    });
    link.live.subscribe(() => link.live.status === 'open' && this.sending.within(0));
  }

  /** One at a time, so that an earlier state of a run cannot arrive after a later one. */
  send(): Promise<void> {
    this.queue = this.queue.then(async () => {
      for (const [workId, run] of [...this.unsent]) {
        this.unsent.delete(workId);
        await this.keep(workId, run).catch((error: unknown) => {
          if (error instanceof ServerAway && !this.unsent.has(workId)) this.unsent.set(workId, run);
          ignoreServerFailure(error);
        });
      }
    });
    return this.queue;
  }

  private async keep(workId: string, { source, recording, latest }: LiveRun): Promise<void> {
    const run = { text: source.text, recording: packRecording(recording), turn: latest.turn };
    await this.link.call('keepRun', { workId, run }, await this.link.ownersOf(workId));
  }
}

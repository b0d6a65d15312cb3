import { expect, test } from 'vitest';
import { LiveDriver } from '../../../sandbox/live/live-driver.ts';
import { Machine } from '../../../sandbox/machine.ts';
import { compile } from '../../../src/language/compile.ts';
import { withoutBlocking } from '../../../src/language/waits/without-blocking.ts';
import { sandbox } from '../support/run.ts';

const GAME = `let frames = 0, keys = 0;
  AscultaTaste(() => Mesaj(frames + ' ' + ++keys));
  function frame() { Pauza(500); Mesaj(++frames + ' ' + keys); }`;

/** Plays on a page with no shared memory, on a made-up clock. Like the page, it replaces a Worker that is blocked. */
async function playFor(text, { ms, keyEveryMs, replayMs, onPublish = () => undefined }) {
  const program = withoutBlocking(compile({ text }).compiled.program);
  let now = 0;
  let keysTaken = 0;
  let workers = 0;
  let shown = { inputs: [], turn: 0, origin: undefined, caption: '' };
  const nextKeyAt = () => (keysTaken + 1) * keyEveryMs;
  while (now < ms) {
    const startedAt = now;
    let isBlocked = false;
    let isEnded = false;
    const live = new LiveDriver(
      {
        now: () => now,
        inbox: {
          receivesWhileBlocked: false,
          take() {
            if (isEnded || nextKeyAt() > (machine.isBlocked ? startedAt : now)) return undefined;
            keysTaken++;
            return { kind: 'key', key: 'a' };
          },
          sleep(time) {
            isEnded ||= isBlocked && nextKeyAt() < now + time;
            if (isEnded) throw new WorkerEnded();
            now += time;
          },
        },
        publish({ inputs, turn, caption }, activity, { origin }) {
          shown = { inputs: [...inputs], turn, origin, caption };
          onPublish(caption);
          ({ isBlocked } = activity);
          if (isBlocked && nextKeyAt() <= now) throw new WorkerEnded();
        },
        resumeAfter: (time) => (now = Math.min(now + time, nextKeyAt())),
      },
      shown,
    );
    function wait(...given) {
      try {
        return now < ms ? live.wait(...given) : 'end';
      } catch (error) {
        if (!(error instanceof WorkerEnded)) throw error;
        now = Math.max(now, nextKeyAt());
        return 'end';
      }
    }
    if (workers++ > 0) now += replayMs;
    const engine = await sandbox.borrow();
    const machine = new Machine(engine, program, { wait, answer: () => 'end' }, { seed: 1 });
    while (!machine.hasEnded) machine.resume();
    machine.dispose();
    sandbox.giveBack(engine);
  }
  const [frames, keys] = shown.caption.split(' ').map(Number);
  return { frames, keys, workers };
}

class WorkerEnded extends Error {}

test.each([333, 33])(
  'with a key every %i ms, a game loop keeps its pace in one Worker',
  async (keyEveryMs) => {
    const played = await playFor(`${GAME} while (true) frame();`, { ms: 6100, keyEveryMs, replayMs: 750 });
    expect(played).toEqual({ frames: 12, keys: Math.floor(6099 / keyEveryMs), workers: 1 });
  },
);

test.each([
  [333, 35],
  [100, 35],
  [33, 750],
])(
  'with a key every %i ms and replays of %i ms, a wait that blocks keeps its pace',
  async (keyEveryMs, replayMs) => {
    const text = `${GAME} while (true) [1].forEach(frame);`;
    const { frames, keys, workers } = await playFor(text, { ms: 6100, keyEveryMs, replayMs });
    // What the last Worker was still replaying has not been shown.
    expect(frames).toBeGreaterThanOrEqual(Math.floor((6100 - replayMs) / 500));
    expect(frames).toBeLessThanOrEqual(12);
    expect(keys).toBeGreaterThanOrEqual(Math.floor((6100 - 2 * replayMs) / keyEveryMs) - 1);
    expect(workers).toBeGreaterThan(5);
  },
);

test('each frame is sent to the page once', async () => {
  const captions = [];
  const text = 'let frames = 0; Animeaza(() => Mesaj(++frames), 16);';
  await playFor(text, { ms: 70, keyEveryMs: Infinity, onPublish: (caption) => captions.push(caption) });
  expect(captions).toEqual(['', '1', '2', '3', '4']);
});

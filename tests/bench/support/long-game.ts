import { expect } from '../../browser/support/playground.ts';

const HELD_KEY_MS = 33;

/** A game loop that has been played for that long with Up held, and for one second more. */
export function heldKeyUntil(minute) {
  const until = minute * 60_000 + 1000;
  const inputs = Array.from({ length: until / HELD_KEY_MS }, (_, index) => ({
    kind: 'key',
    key: 'sus',
    at: index * HELD_KEY_MS,
  }));
  return { until, recording: { seed: 1, inputs } };
}

/** Plays such a game on from there. */
export async function startAtMinute(playground, text, minute, frameMs) {
  const { until, recording } = heldKeyUntil(minute);
  const turn = recording.inputs.length + Math.floor(until / frameMs);
  const stage = playground.page.locator('ap-stage');
  await playground.play(text);
  await stage.evaluate(
    ({ runner }, [json, turn]) => runner.start(runner.run.source, { recording: JSON.parse(json), turn }),
    [JSON.stringify(recording), turn],
  );
  const clock = () => stage.evaluate(({ runner }) => runner.latest.clock);
  await expect.poll(clock, { timeout: 120_000 }).toBeGreaterThan(until);
}

import { expect, test, vi } from 'vitest';
import { Proof } from '../../../src/features/studio/proof.ts';
import { StuckError } from '../../../src/platform/workers/job-runner.ts';
import { onePack } from '../support/packs.ts';

const { run } = vi.hoisted(() => ({ run: vi.fn() }));
vi.mock('../../../src/runs/browser/sandbox-runner.ts', () => ({ sandboxRunner: () => ({ run }) }));

const FILES = onePack({ checks: [{ kind: 'same', keys: [''] }] }, { 'solution.js': 'Aprinde(1, 1)' });

test('a step whose proof the clock ends is neither sound nor at fault, and is tried again', async () => {
  const proof = new Proof();
  run.mockRejectedValueOnce(new StuckError());
  await proof.run(FILES);
  expect(proof).toMatchObject({ faults: [], unproved: [{ id: 'one' }], isClear: false });

  // No fault and no guess, and then the search for holes runs out of time.
  run.mockResolvedValueOnce([]).mockResolvedValueOnce(undefined).mockRejectedValueOnce(new StuckError());
  await proof.run(FILES);
  expect(proof).toMatchObject({ unproved: [], unsearched: [{ id: 'one' }], isClear: true });

  run.mockResolvedValueOnce([]);
  await proof.run(FILES);
  expect(proof.unsearched).toEqual([]);
});

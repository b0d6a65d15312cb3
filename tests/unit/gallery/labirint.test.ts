import { expect, test } from 'vitest';
import { labirint } from '../../../src/features/gallery/labirint.ts';
import { run } from '../support/run.ts';
import { pointsOf, signAt } from './screen.ts';

const STEPS = { '<sus>': [0, 1], '<jos>': [0, -1], '<stanga>': [-1, 0], '<dreapta>': [1, 0] };
const BACK: Record<string, string> = { '<sus>': '<jos>', '<dreapta>': '<stanga>' };

const play = (keys: string, seed = 1) => run(labirint.source('en'), { keys, seed });

function wayOut(screen: string[], x = 2, y = 2, seen = new Set<string>()): string[] | undefined {
  if (signAt(screen, x, y) === 'V') return [];
  if ((signAt(screen, x, y) ?? '#') === '#' || seen.has(`${x},${y}`)) return undefined;
  seen.add(`${x},${y}`);
  for (const [key, [dx, dy]] of Object.entries(STEPS)) {
    const rest = wayOut(screen, x + dx, y + dy, seen);
    if (rest) return [key, ...rest];
  }
}

test.each([1, 2, 3])(
  'every maze has a way out, and the next is bigger, up to a limit (seed %d)',
  async (seed) => {
    let keys = '';
    for (const side of [11, 15, 19, 23, 27, 27]) {
      const { screen } = await play(keys, seed);
      expect(screen).toHaveLength(side);
      const way = wayOut(screen) ?? [];
      // The extra step would leave the screen, if the game went on.
      keys += `${way.join('')}<dreapta>`;
      const end = await play(keys, seed);
      expect(end.problems).toEqual([]);
      expect(end.caption).toContain(`You made it! Steps: ${way.length}.`);
      keys += '<spatiu>';
    }
  },
);

test('another seed digs another maze', async () => {
  expect((await play('', 1)).screen).not.toEqual((await play('', 2)).screen);
});

test('walls stop the player, and Space does not skip a maze', async () => {
  expect(await play('<stanga><jos><spatiu>')).toEqual(await play(''));
});

test('a thread follows the player, and is wound up on the way back', async () => {
  const { screen } = await play('');
  const [first] = wayOut(screen) ?? [];
  expect(pointsOf((await play(first)).screen, 'G')).toEqual(['2,2']);
  expect((await play(first + BACK[first])).screen).toEqual(screen);
});

import { expect, test } from 'vitest';
import { pong } from '../../../src/features/gallery/pong.ts';
import { run } from '../support/run.ts';
import { pointsOf } from './screen.ts';

const ALONE = '<spatiu>';
const TOGETHER = '<jos><spatiu>';
const REPORT = `AscultaClic(() => Scrie(JSON.stringify({ minge, kept: Aminteste('record', 0) })));`;

/** Starts a game for two with the ball on its way. */
const shot = (ball) => `jucatori = 2; jocNou(); treciLa('merge'); minge = ${JSON.stringify(ball)};`;

/** A player who sees the ball 200 ms late, and tries to meet it this far from the paddle's middle. */
const player = (offset) => `const seen = [];
  setInterval(() => {
    seen.push(minge.y + 10 * minge.vy);
    if (seen.length > 10) seen.shift();
  }, 20);
  function TastaTinuta(key) {
    const gap = seen[0] + (dreapta.y > 25 ? ${offset} : -${offset}) - stanga.y;
    return key === 'w' ? gap > 1 : key === 's' && gap < -1;
  }`;

async function play(keys, setUp = '', options = {}) {
  const until = [...keys.matchAll(/wait (\d+)/g)].reduce((sum, [, ms]) => sum + Number(ms), 1);
  const text = `${pong.source('en')}\n${setUp}\n${REPORT}`;
  const result = await run(text, { keys: `${keys}<1,1>`, until, ...options });
  expect(result.problems).toEqual([]);
  const bottomAt = (x, sign) =>
    Number(
      pointsOf(result.screen, sign)
        .findLast((point) => point.startsWith(`${x},`))
        ?.split(',')[1],
    );
  return { ...result, ...JSON.parse(result.output.at(-1)), paddles: [bottomAt(3, 'T'), bottomAt(62, 'P')] };
}

test('two players hold a key each, and the paddles stop at the edges', async () => {
  expect((await play(`${TOGETHER}<+w><+jos><wait 100><-w><wait 100>`)).paddles).toEqual([25, 10]);
  expect((await play(`${TOGETHER}<+s><+sus><wait 900>`)).paddles).toEqual([1, 39]);
});

test('in French the left paddle goes up with Z, which lies above S', async () => {
  const { screen, caption } = await run(pong.source('fr'), { keys: `${TOGETHER}<+z><wait 900>`, until: 901 });
  expect(pointsOf(screen, 'T')).toContain('3,48');
  expect(caption).toContain('Z S');
});

test('a player alone steers the left paddle with letters or arrows', async () => {
  expect((await play(`${ALONE}<+w><wait 100>`)).paddles).toEqual([25, 20]);
  expect((await play(`${ALONE}<+jos><wait 100>`)).paddles).toEqual([15, 20]);
});

test('in an online room each player steers their own paddle, with any keys', async () => {
  expect((await play('<spatiu><1:+sus><2:+s><wait 100>', '', { players: 2 })).paddles).toEqual([25, 15]);
});

test.each([
  [25, 0],
  [28, 0.5],
  [19.6, -0.9],
])('a ball that meets the paddle at height %d leaves faster, with the slope %d', async (y, slope) => {
  const { minge, sounds, kept } = await play('<wait 200>', shot({ x: 10, y, vx: -1, vy: 0 }));
  expect(minge.vx).toBeCloseTo(1.07);
  expect(minge.vy / minge.vx).toBeCloseTo(slope);
  expect({ sounds: sounds.length, kept }).toEqual({ sounds: 1, kept: 1 });
});

test('the fastest ball never passes through a paddle, and a shorter rally leaves the record', async () => {
  const rally = shot({ x: 30, y: 25, vx: -0.6, vy: 0 });
  const { minge, sounds, kept } = await play('<wait 40000>', rally);
  expect(Math.abs(minge.vx)).toBe(1.5);
  expect(kept).toBeGreaterThan(40);
  expect(sounds.filter(({ hz }) => hz > 500)).toHaveLength(sounds.length);
  expect((await play('<wait 3000>', rally, { kept: [['record', '9']] })).kept).toBe(9);
});

test('the ball bounces off both walls, and a miss is a point and a serve to who missed', async () => {
  expect((await play('<wait 100>', shot({ x: 30, y: 47, vx: 0.6, vy: 1 }))).minge.vy).toBe(-1);
  expect((await play('<wait 100>', shot({ x: 30, y: 3, vx: 0.6, vy: -1 }))).minge.vy).toBe(1);
  const missed = await play('<wait 400>', shot({ x: 55, y: 32, vx: 1, vy: 0 }));
  expect(missed.caption).toMatch(/^1 – 0 /);
  expect(missed.minge).toMatchObject({ x: 33, y: 25, vx: 0.55 });
});

test('P stops the ball and the paddles, and P or Space lets them go on', async () => {
  const rally = shot({ x: 30, y: 25, vx: 1, vy: 0 });
  expect(await play('p<+w><wait 900>', rally)).toMatchObject({
    minge: { x: 30 },
    paddles: [20, 20],
    caption: 'Press P to go on.',
  });
  for (const key of ['p', '<spatiu>'])
    expect(await play(`p<wait 900>${key}<wait 100>`, rally)).toMatchObject({
      minge: { x: 35 },
      caption: expect.stringMatching(/^0 – 0 /),
    });
  expect((await play(`p${ALONE}<+w><wait 100>`)).paddles).toEqual([25, 20]);
});

test('five points win, and Space leads to a new game', async () => {
  const lost = `${TOGETHER}<+w><wait 12000><-w>`;
  expect((await play(`${TOGETHER}<+w><wait 10000>`)).caption).toMatch(/^0 – 4 /);
  expect((await play(lost)).caption).toBe('Right wins! Space: new game');
  expect(await play(`${lost}<spatiu><spatiu><wait 20>`)).toMatchObject({
    caption: '0 – 0 · Left: W S · Right: ↑ ↓ · P: pause',
    paddles: [20, 20],
  });
});

test('the computer gets quicker with each point that it loses', async () => {
  const chase = (score) => `${shot({ x: 10, y: 46, vx: 0.1, vy: 0 })} jucatori = 1; stanga.scor = ${score};`;
  expect((await play('<wait 400>', chase(0))).paddles).toEqual([20, 26]);
  expect((await play('<wait 400>', chase(4))).paddles).toEqual([20, 30]);
});

test('the computer beats a player who stands still, and loses to one who plays', async () => {
  const unseen = 'deseneazaJocul = () => {};';
  expect((await play(`${ALONE}<wait 60000>`, unseen)).caption).toMatch(/^You lose/);
  const won = await play(`${ALONE}<wait 240000>`, unseen + player(2));
  expect(won.caption).toMatch(/^You win/);
  expect(won.kept).toBeGreaterThan(4);
});

import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Newest } from '../../../src/platform/newest.ts';
import { NewestAnswer } from '../../../src/platform/ui/newest-answer.ts';

const pass = (ms = 0) => vi.advanceTimersByTimeAsync(ms);

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('a task is stale once a newer one begins, or all are cancelled', () => {
  const newest = new Newest();
  const [first, second] = [newest.begin(), newest.begin()];
  expect([first.aborted, second.aborted]).toEqual([true, false]);
  newest.cancel();
  expect(second.aborted).toBe(true);
});

function setUp(asking?) {
  const asked = [];
  let question;
  const host = { addController: () => undefined, requestUpdate: vi.fn() };
  const ask = (text) =>
    new Promise((resolve) => asked.push({ text, answer: () => resolve(text.toUpperCase()) }));
  const newest = new NewestAnswer(host, () => question, ask, asking);
  const type = (text, ms = 0) => {
    question = text;
    newest.hostUpdate();
    return pass(ms);
  };
  const answer = () => {
    asked.at(-1).answer();
    return pass();
  };
  return { newest, host, type, answer, texts: () => asked.map(({ text }) => text) };
}

test('an element skips the questions that went by, and shows no stale answer', async () => {
  const { newest, host, type, answer, texts } = setUp();
  for (const text of ['a', 'ab', 'abc', 'abc']) await type(text);
  await answer();
  expect([newest.value, texts()]).toEqual([undefined, ['a', 'abc']]);
  await answer();
  expect(newest.value).toBe('ABC');
  expect(host.requestUpdate).toHaveBeenCalledOnce();
});

test('the first question is asked at once, and later ones when typing pauses', async () => {
  const { type, answer, texts } = setUp({ pauseMs: 300 });
  await type('a');
  await answer();
  await type('ab', 299);
  await type('abc', 300);
  expect(texts()).toEqual(['a', 'abc']);
});

import { expect, test } from 'vitest';
import { seededRandom } from '../../../sandbox/random.ts';
import { run } from '../support/run.ts';

const LOCALES = ['ro', 'ro-RO', 'en', 'en-US', 'en-GB', 'fr', 'fr-FR'];

function chance(seed) {
  const random = seededRandom(seed);
  const below = (count) => Math.floor(random() * count);
  return { random, below, pick: (items) => items[below(items.length)] };
}

/** Calls the function on each case in the sandbox and in Node, whose `Intl` is the reference. */
async function differences(call: string, cases: unknown[][], plain = (result) => result) {
  const { output, problems } = await run(
    `for (const values of ${JSON.stringify(cases)}) Scrie(JSON.stringify((${call})(...values)))`,
  );
  expect(problems).toEqual([]);
  expect(output).toHaveLength(cases.length);
  const inNode = new Function(`return ${call}`)();
  return cases
    .map((values, index) => ({ values, ours: JSON.parse(output[index]), node: plain(inNode(...values)) }))
    .filter(({ ours, node }) => ours !== node)
    .slice(0, 12)
    .map((difference) => JSON.stringify(difference));
}

test('texts compare as in Node', async () => {
  const { below, pick } = chance(1);
  const alphabets = [
    'aAăĂâÂàbiIîÎ',
    'sSșȘşştTțȚţz',
    'eEéÉèêëcçoôœŒ',
    'a0019 -',
    ' _-,;:!?.\'"()[]{}@*/\\&#%`^+<=>|~$€1aZ',
    'uùûüyÿnñæßøoe',
  ].map((letters) => [...letters]);
  const cases = Array.from({ length: 4000 }, () => {
    const letters = pick(alphabets);
    const first = Array.from({ length: below(5) }, () => pick(letters));
    // Texts that are nearly the same reach the rules for accents and case.
    const second = [
      ...first.map((letter) => (below(3) ? letter : pick(letters))),
      below(4) ? '' : pick(letters),
    ];
    const options = {
      numeric: pick([undefined, true]),
      sensitivity: pick([undefined, 'base', 'accent', 'case', 'variant']),
      caseFirst: pick([undefined, undefined, 'upper']),
      ignorePunctuation: pick([undefined, undefined, true]),
    };
    return [first.join(''), second.join(''), pick(LOCALES), options];
  });
  expect(await differences('(a, b, locale, options) => a.localeCompare(b, locale, options)', cases)).toEqual(
    [],
  );
});

test('numbers are written as in Node', async () => {
  const { random, below, pick } = chance(2);
  const cases = Array.from({ length: 2000 }, () => {
    const number = pick([
      (random() - 0.3) * 10 ** (below(32) - 8),
      below(100_000) / 1000,
      pick([0, 0.5, 1.005, 999.9995, 0.0005, -0.0001, 1e21, 1000]),
    ]);
    const least = below(4);
    const digits = pick([
      {},
      { minimumFractionDigits: least },
      { maximumFractionDigits: least },
      { minimumFractionDigits: least, maximumFractionDigits: least + below(3) },
      { maximumSignificantDigits: least + 1 },
      { minimumSignificantDigits: least + 1 },
      { minimumIntegerDigits: least + 2, useGrouping: pick([true, false]) },
    ]);
    const currency = pick(['RON', 'EUR', 'usd', 'GBP', 'MDL', 'CHF', 'CAD', 'JPY']);
    const money = { style: 'currency', currency, currencyDisplay: pick([undefined, 'code']) };
    return [number, pick(LOCALES), { ...digits, ...pick([{}, {}, { style: 'percent' }, money]) }];
  });
  expect(await differences('(n, locale, options) => n.toLocaleString(locale, options)', cases)).toEqual([]);
});

test('dates are written as in Node', async () => {
  const { below, pick } = chance(3);
  const cases = Array.from({ length: 2000 }, () => {
    const locale = pick(LOCALES);
    const width = pick(['numeric', '2-digit']);
    const name = pick(['long', 'short']);
    // Versions of Node disagree on the comma after a British weekday.
    const weekday = locale === 'en-GB' ? undefined : pick([undefined, 'long', 'short']);
    const date = pick([
      {},
      { weekday },
      { year: width },
      { month: name },
      { year: 'numeric', month: pick([width, name]) },
      { month: 'long', day: width, weekday },
      { year: 'numeric', month: width, day: width },
      { year: 'numeric', month: name, day: width, weekday },
    ]);
    const time = pick([
      {},
      { hour: width, minute: pick([width, '2-digit']) },
      { hour: width, minute: width, second: width },
    ]);
    const form = pick(['toLocaleString', 'toLocaleDateString', 'toLocaleTimeString']);
    const styles = {
      dateStyle:
        form === 'toLocaleTimeString' ? undefined : pick(['long', 'medium', 'short', weekday && 'full']),
      timeStyle: form === 'toLocaleDateString' ? undefined : pick(['medium', 'short']),
    };
    const options = pick([{}, date, time, { ...date, ...time }, styles]);
    return [below(4e9) * 1000, form, locale, { ...options, timeZone: 'UTC' }];
  });
  const call = '(time, form, locale, options) => new Date(time)[form](locale, options)';
  expect(await differences(call, cases, (text) => text.replaceAll('\u202f', ' '))).toEqual([]);
});

test.each([
  ['(1234.5).toLocaleString()', '1,234.5'],
  ['new Date().toLocaleString()', '1/1/2025, 12:00:00 PM'],
  ['new Date().toLocaleString("default", { month: "long" })', 'January'],
  ['new Date().toLocaleTimeString([], { hour12: false })', '12:00:00'],
  ['new Date(0).toLocaleTimeString("ro", { hour12: true })', '12:00:00 a.m.'],
  ['new Date().toLocaleDateString("en-GB", { dateStyle: "full" })', 'Wednesday, 1 January 2025'],
  ['new Date(NaN).toLocaleDateString("ro")', 'Invalid Date'],
  ['["b", "Z", "é", "a"].sort((a, b) => a.localeCompare(b)).join("")', 'abéZ'],
  ['["șa", "ta", "sz"].sort((a, b) => a.localeCompare(b, ["de", "ro"])).join()', 'sz,șa,ta'],
  [
    '[NaN, -Infinity, -0, null, 12345678901234567890n].toLocaleString("ro")',
    'NaN,-∞,-0,,12.345.678.901.234.567.890',
  ],
])('%s gives %s', async (expression, result) => {
  expect(await run(`Scrie(${expression})`)).toMatchObject({ output: [result], problems: [] });
});

test.each([
  ['(1234.5).toLocaleString("de-DE")', '1,234.5', '"de-DE"'],
  ['(0.5).toLocaleString("fr-CA")', '0,5', '"fr-CA"'],
  ['(1234).toLocaleString("en", { notation: "compact" })', '1,234', 'notation: "compact"'],
  [
    'new Date().toLocaleTimeString("ro", { timeZone: "Europe/Paris" })',
    '12:00:00',
    'timeZone: "Europe/Paris"',
  ],
])('%s goes on, with one warning on its line', async (expression, result, option) => {
  const { output, problems } = await run(`\nfor (const turn of [1, 2]) Scrie(${expression})`);
  expect(output).toEqual([result, result]);
  expect(problems).toMatchObject([{ severity: 'warning', line: 2 }]);
  expect(problems[0].message).toContain(`\`${option}\` is not available`);
});

test.each([
  '{ maximumFractionDigits: -1 }',
  '{ minimumFractionDigits: 3, maximumFractionDigits: 1 }',
  '{ style: "currency" }',
])('the options %s are an error', async (options) => {
  const { problems } = await run(`\nScrie((1).toLocaleString('ro', ${options}))`);
  expect(problems).toMatchObject([{ severity: 'error', line: 2 }]);
});

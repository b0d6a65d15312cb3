import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { say } from '../../../src/platform/i18n/message.ts';
import { generateMap, MAP_STYLES } from '../../../src/maps/generate.ts';
import { readMap } from '../../../src/maps/grid.ts';
import { MapFileError, parseMap } from '../../../src/maps/map-file.ts';
import { parseScenarios } from '../../../src/maps/scenario-file.ts';
import { writeMap } from '../../../src/maps/write-map.ts';

const FILE = 'type octile\nheight 2\nwidth 4\nmap\n.GS@\nOTW.\n';
const MAP = ['...#', '###.'];

function refusalOf(read) {
  try {
    read();
  } catch (error) {
    return say('en', error.phrase);
  }
}

describe('a map file', () => {
  test.each([
    ['as published', FILE],
    ['with CRLF and no last line end', FILE.trim().replaceAll('\n', '\r\n')],
    ['in capitals', FILE.toUpperCase()],
    ['in small letters', FILE.toLowerCase()],
    ['with empty lines and spaces', `\n${FILE.replaceAll('\n', ' \n\n')}`],
    ['with the width first', FILE.replace('height 2\nwidth 4', 'width\t4\nheight 2')],
    ['as rows alone', '...#\n###.'],
  ])('opens %s', (_, text) => expect(parseMap(text)).toEqual(MAP));

  test.each([
    ['', 'Line 1: The file holds no row'],
    ['version 1\n0 a 1 1 0 0 0 0 0', 'Line 1: This is a file of scenarios'],
    [FILE.replace('height 2', 'height two'), 'Line 2: `height` must be followed'],
    [FILE.replace('width 4', 'width 512'), 'Line 3: The map is too big'],
    [FILE.replace('width', 'wide'), 'Line 3: Only `type`'],
    [FILE.replace('OTW.', 'OTx.'), 'Line 6: The sign `x` in column 3'],
    [FILE.replace('OTW.', 'OT'), 'Line 6: This row has 2 tiles, but the map’s width is 4'],
    [FILE.replace('OTW.\n', ''), 'Line 5: The map has 1 row, but `height` says 2'],
    [`${FILE}....`, 'Line 7: The map has 3 rows'],
    ['.\n'.repeat(300), 'Line 257: The map is too big'],
  ])('%j is refused', (text, message) => expect(refusalOf(() => parseMap(text))).toContain(message));

  test('is written and read without loss', () => {
    const side = fc.integer({ min: 1, max: 30 });
    const recipe = fc.record({
      style: fc.constantFrom(...MAP_STYLES),
      width: side,
      height: side,
      seed: fc.nat(),
    });
    fc.assert(
      fc.property(recipe, (given) => {
        const map = generateMap(given);
        expect([map[0].length, map.length]).toEqual([given.width, given.height]);
        expect(parseMap(writeMap(map))).toEqual(generateMap(given));
      }),
      { seed: 8 },
    );
  });

  test('gives a map or a located fault, whatever it holds', () => {
    const line = fc.oneof(fc.constantFrom(...FILE.split('\n')), fc.string());
    fc.assert(
      fc.property(fc.array(line), (lines) => {
        try {
          expect(readMap(parseMap(lines.join('\n')))).toBeDefined();
        } catch (error) {
          expect(error).toBeInstanceOf(MapFileError);
          expect(error.line).toBeLessThanOrEqual(Math.max(1, lines.length));
        }
      }),
      { seed: 8, numRuns: 500 },
    );
  });
});

describe('a scenario file', () => {
  const line = '0\tmaps/my map.map\t4\t2\t2\t0\t0\t0\t2.00';

  test.each([line, line.replaceAll('\t', ' '), line.replaceAll('\t', ';').replace('2.00', '2,00')])(
    '%j gives row and column',
    (text) => {
      expect(parseScenarios(`version 1\r\n${text}\r\n\r\n`, MAP)).toEqual([
        { start: [0, 2], goal: [0, 0], optimum: 2 },
      ]);
    },
  );

  test.each([
    ['', 'no scenario'],
    ['0 a 4 2 0 0 1', 'Line 2: A scenario has nine parts'],
    ['0 a 5 2 0 0 1 0 1', 'for a map of 5 × 2, but the open map is 4 × 2'],
    ['0 a 4 2 0 0 3 0 3', '`[0, 3]` is not free'],
    [`${line}\n`.repeat(10_001), 'Line 10,002: A file may hold at most 10,000'],
  ])('refusal %#', (text, message) => {
    expect(refusalOf(() => parseScenarios(`version 1\n${text}`, MAP))).toContain(message);
  });
});

test.each(
  [undefined, 'ab', [], [''], ['..', '.'], ['.x'], [1], Array(257).fill('.')].map((value) => [value]),
)('stored map %# is none', (value) => {
  expect(readMap(value)).toBeUndefined();
});

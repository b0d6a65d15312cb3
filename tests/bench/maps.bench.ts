import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { compile } from '../../src/language/compile.ts';
import { SEARCH_NAME } from '../../src/maps/compared-searches.ts';
import { runSearches } from '../../src/steps/map/run-search.ts';
import { sourceOf } from '../../src/packs/exercise.ts';
import { generateMap } from '../../src/maps/generate.ts';
import { cellsOf, isFree } from '../../src/maps/grid.ts';
import { parseMap } from '../../src/maps/map-file.ts';
import { pathFault } from '../../src/maps/path-rules.ts';
import { COST_TOLERANCE, parseScenarios } from '../../src/maps/scenario-file.ts';
import { costOf, search } from '../../src/maps/search.ts';
import { decodeTextFile } from '../../src/platform/files/text-file.ts';
import { shippedExercise } from '../unit/support/packs.ts';
import { sandbox } from '../unit/support/run.ts';
import { report } from './support/measure.ts';

/** Few enough for one run's allowance of work. */
const BATCH = 20;

async function publishedMaps(folder) {
  const read = (name) => decodeTextFile(readFileSync(join(folder, name)));
  const names = readdirSync(folder).filter((name) => name.endsWith('.map.scen'));
  if (names.length === 0) throw new Error(`${folder} holds no .map.scen file.`);
  return Promise.all(
    names.map(async (name) => {
      const map = parseMap(await read(name.replace(/\.scen$/, '')));
      return [name, map, parseScenarios(await read(name), map)];
    }),
  );
}

/** With no folder, the product's own A* gives the optimum. */
function generatedMap() {
  const map = generateMap({ style: 'walls', width: 128, height: 128, seed: 1 });
  const free = cellsOf(map).filter((cell) => isFree(map, cell));
  const trips = Array.from({ length: 60 }, (_, n) => ({ start: free[n * 97], goal: free.at(-1 - n * 131) }));
  const found = trips.map((trip) => ({ ...trip, optimum: costOf(search({ map, ...trip }, 'a-star').path) }));
  return [['a generated map', map, found]];
}

const folder = process.env.APRINDE_MAPS;

test.each(folder ? await publishedMaps(resolve(folder)) : generatedMap())(
  'the solution of a-stea is optimal on %s',
  async (name, map, scenarios) => {
    const exercise = await shippedExercise('drumuri', 'a-stea');
    const { compiled } = compile(sourceOf(exercise, exercise.solution));
    const errors = [];
    let ms = 0;
    for (let first = 0; first < scenarios.length; first += BATCH) {
      const requests = scenarios.slice(first, first + BATCH).map((scenario) => ({ ...scenario, map }));
      const start = performance.now();
      const { outcomes, failure } = await runSearches(sandbox, compiled, {
        name: SEARCH_NAME,
        requests,
        goesOn: () => true,
      });
      ms += performance.now() - start;
      expect(failure).toBeUndefined();
      outcomes.forEach(({ path }, index) => {
        expect(pathFault(requests[index], path, { unit: 1, nearest: false })).toBeUndefined();
        errors.push(Math.abs(costOf(path) - requests[index].optimum));
      });
    }
    const matched = errors.filter((error) => error <= COST_TOLERANCE).length;
    report(name, {
      scenarios: scenarios.length,
      'within 0.001': matched,
      'largest error': Math.max(...errors),
      'ms a search': ms / scenarios.length,
    });
    expect(matched).toBe(scenarios.length);
  },
);

import type { Sandbox } from '../../../sandbox/sandbox.ts';
import type { Phrase } from '../../platform/i18n/message.ts';
import { compile } from '../../language/compile.ts';
import type { Problem } from '../../language/problem.ts';
import type { Source } from '../../language/source.ts';
import { failureOf } from '../../packs/judging/judge.ts';
import { faultOf } from './checks/path/judge.ts';
import { runSearches, type Outcome, type Searches } from './run-search.ts';
import { sameCell, type GridMap, type Route, type Trip } from '../../maps/grid.ts';
import { pictureOf } from '../../maps/picture.ts';
import { SEARCH_NAME, type ComparedSearch } from '../../maps/compared-searches.ts';
import { costOf, countLooked, search } from '../../maps/search.ts';

export interface Attempt {
  /** Only of a legal path that arrives. */
  readonly cost?: number;
  /** How many different tiles it read. */
  readonly looked: number;
  readonly fault?: Phrase;
  readonly picture?: readonly string[];
}

export type Comparison = Readonly<Record<ComparedSearch, Attempt>>;

export interface ComparisonRequest {
  readonly source: Source;
  readonly map: GridMap;
  readonly trips: readonly Trip[];
  readonly withPictures?: boolean;
}

export interface Comparisons {
  readonly results: readonly Comparison[];
  /** Why the program's search did not run on every trip. */
  readonly failure?: Phrase;
}

async function searchesOf(sandbox: Sandbox, source: Source, routes: readonly Route[]): Promise<Searches> {
  const compilation = compile(source);
  if (!compilation.compiled) return { outcomes: [], failure: failureOf(compilation.problems[0] as Problem) };
  const requests = routes.map((route) => ({ ...route, isWatched: true }));
  return runSearches(sandbox, compilation.compiled, { name: SEARCH_NAME, requests, goesOn: () => true });
}

/** Runs a program's search and the product's own two on the same trips, and counts their work alike. */
export async function compareSearches(
  sandbox: Sandbox,
  { source, map, trips, withPictures }: ComparisonRequest,
): Promise<Comparisons> {
  const routes = trips.map(({ start, goal }) => ({ map, start, goal }));
  const { outcomes, failure } = await searchesOf(sandbox, source, routes);
  const results = routes.map((route, index) => {
    const attempt = ({ path = [], looked }: Omit<Outcome, 'shown'>, fault?: Phrase): Attempt => ({
      cost: !fault && sameCell(path.at(-1) ?? [-1, -1], route.goal) ? costOf(path) : undefined,
      looked: countLooked(looked),
      fault,
      picture: withPictures ? pictureOf(route, { path, looked }) : undefined,
    });
    const own = outcomes[index];
    // Where the goal cannot be reached, both an empty path and one to the nearest tile are right.
    const fault = own ? faultOf(route, own, { unit: 1, nearest: !!own.path?.length })?.what : failure?.what;
    return {
      mine: attempt(own ?? { looked: new Uint8Array() }, fault),
      'best-first': attempt(search(route, 'best-first')),
      'a-star': attempt(search(route, 'a-star')),
    };
  });
  return { results, failure: failure?.what };
}

import { describe, expect, test } from 'vitest';
import { ClassMarking } from '../../../src/features/classroom/marking/class-marking.ts';
import { commonFailures } from '../../../src/features/classroom/marking/common-failures.ts';
import { describeCell, notesOn } from '../../../src/features/classroom/marking/describe.ts';
import { writeSkeleton } from '../../../src/steps/design/model/skeleton.ts';
import { exerciseOf } from '../../../src/steps/exercise.ts';
import { grade } from '../../../src/steps/grading.ts';
import { passOf } from '../../../src/steps/passes.ts';
import { startChecksum } from '../../../src/steps/starts.ts';
import { packOf, shippedPack } from '../support/packs.ts';
import { sandbox } from '../support/run.ts';
import { LIGHT_PACK, MORNING, RIGHT, SWAPPED, workFile } from './classroom.ts';

const LIGHT = packOf(LIGHT_PACK);
const [POINT] = LIGHT.steps;
const MAZE = await shippedPack('labirint');
const LAST_EDIT = MORNING + 60_000;
const mazeStep = (id) => MAZE.steps.find((step) => step.id === id);

/** The first answer was created at `MORNING`. Versions are `[step, reason, at, source]`. */
async function marked(pack, answers, help = {}, versions = []) {
  const file = JSON.parse(
    workFile('A', answers, { pack: pack.id, since: MORNING, exportedAt: LAST_EDIT, help }),
  );
  file.versions = versions.map(([step, reason, at, source]) => ({
    id: `${at}`,
    workId: `lesson/${pack.id}/${step}`,
    at,
    reason,
    content: { source },
  }));
  const marking = new ClassMarking(pack, 'en');
  marking.add([{ name: 'a.aprinde', read: async () => new TextEncoder().encode(JSON.stringify(file)) }]);
  await marking.mark([{ run: (_name, input) => grade(sandbox, input) }]);
  const [row] = marking.rows;
  const cells = pack.steps.map(({ id }, index) => [id, describeCell('en', row.handIn.cells[index])]);
  return {
    ...Object.fromEntries(cells),
    notes: notesOn('en', pack, row),
    failures: commonFailures(pack, [row]),
  };
}

const passed = (source, pack = LIGHT) => ({
  pass: passOf(pack, pack.steps[0], { content: { source }, locale: 'fr' }, MORNING),
});

describe('a step that was never touched is not started', () => {
  test('when it holds the earlier answer, as it is or as it was', async () => {
    const { source } = exerciseOf(MAZE, mazeStep('iesirea'), 'ro').solution;
    const stateOf = async (iesirea, jucatorul, versions) =>
      (await marked(MAZE, { iesirea, jucatorul }, {}, versions)).jucatorul;
    expect(await stateOf(source, source)).toBe('not started');
    expect(await stateOf('changed', source, [['iesirea', 'run', MORNING + 400, source]])).toBe('not started');
    expect(await stateOf(source, `${source}// my try`)).toBe('failing');
  });

  test('when it holds the skeleton of the design, in any language', async () => {
    const { project } = exerciseOf(MAZE, mazeStep('schelet'), 'en');
    const schelet = writeSkeleton(project.design, 'fr');
    const cells = await marked(MAZE, { interfata: project, variabile: project, schita: project, schelet });
    expect(cells.schelet).toBe('not started');
  });

  test('when it holds an older starter', async () => {
    const point = '// old';
    const stateOf = async (help, version) =>
      (await marked(LIGHT, { point }, { point: help }, version && [['point', ...version]])).point;
    expect(await stateOf({ starts: [startChecksum(POINT, { source: point })] })).toBe('not started');
    // In release 1: checked before any edit, or reset.
    expect(await stateOf({}, ['run', MORNING + 20, point])).toBe('not started');
    expect(await stateOf({}, ['reset', LAST_EDIT + 5, SWAPPED])).toBe('not started');
    expect(await stateOf({}, ['run', MORNING + 2000, point])).toBe('failing');
    expect(await stateOf({}, ['reset', LAST_EDIT + 5, point])).toBe('failing');
  });

  test('but a start that is right passes', async () => {
    const help = { point: { starts: [startChecksum(POINT, { source: RIGHT })] } };
    expect((await marked(LIGHT, { point: RIGHT }, help)).point).toBe('passed');
  });
});

describe('a learner who passed and went on', () => {
  test.each([SWAPPED, '// Write here'])('to %s has passed earlier', async (point) => {
    const cells = await marked(LIGHT, { point }, { point: passed(RIGHT) });
    expect(cells).toMatchObject({ point: 'passed earlier', failures: [] });
  });

  test('in release 1 has too, where the text was kept', async () => {
    const cells = await marked(LIGHT, { point: SWAPPED }, {}, [['point', 'run', MORNING + 400, RIGHT]]);
    expect(cells.point).toBe('passed earlier');
  });

  test('is not believed: the earlier text is checked too', async () => {
    const cells = await marked(LIGHT, { point: SWAPPED }, { point: passed('Aprinde(9, 9);') });
    expect(cells).toMatchObject({ point: 'failing', notes: [] });
  });

  test('with another version of the pack fails, and the teacher is told why', async () => {
    const other = packOf({ ...LIGHT_PACK, 'point/solution.js': SWAPPED });
    const cells = await marked(LIGHT, { point: SWAPPED }, { point: passed(SWAPPED, other) });
    expect(cells).toMatchObject({ point: 'failing', notes: [expect.stringContaining('another version')] });
  });
});

import { expect, test } from 'vitest';
import { FIRST_PACK_FORMAT } from '../../../src/packs/limits.ts';
import { STEP_KINDS } from '../../../src/steps/kinds.ts';

// What release 1 can read. These lists never grow.
const FIRST_STEPS = 'code predict interface variables sketch classes map';
const FIRST_CHECKS =
  'play same function uses painted script path screens keys variables actions sketch table roles';

test.each([
  ['step', STEP_KINDS, FIRST_STEPS],
  ['check', STEP_KINDS.flatMap(({ checks }) => checks), FIRST_CHECKS],
])('a kind of %s needs a later format exactly when release 1 lacked it', (_, kinds, first) => {
  const inFirstFormat = kinds.filter(
    ({ fieldFormats }) => (fieldFormats?.kind ?? FIRST_PACK_FORMAT) === FIRST_PACK_FORMAT,
  );
  expect(new Set(inFirstFormat.map(({ name }) => name))).toEqual(new Set(first.split(' ')));
});

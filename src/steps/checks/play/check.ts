import { playCheckText as text } from './words.ts';

import { LIMITS } from '../../../../sandbox/limits.ts';
import { defineFields } from '../../../packs/fields.ts';
import { FORMAT_WITH_LINES, FORMAT_WITH_LITERAL, FORMAT_WITH_SOUNDS } from '../../../packs/limits.ts';
import type { CheckWith } from '../../../packs/check-kind.ts';
import type { CheckDefinition } from '../../kit/definition.ts';
import { writeRows } from '../../../packs/unknown-values.ts';
import { screenToRows, blankScreen } from '../../../../sandbox/screen.ts';
import { phrase } from '../../../platform/i18n/message.ts';

const fields = defineFields(({ z, keys, list, count, seed, players, map, startValues, screen, text }) => ({
  keys: keys.default(''),
  answers: list(count(LIMITS.choices), 1000).default([]),
  /** What is typed for `Citeste`. */
  lines: list(z.string().max(LIMITS.typedLength), 1000).optional(),
  seed,
  players,
  map: map.optional(),
  with: startValues,
  screen: screen.optional(),
  caption: text.optional(),
  console: list(text, 1000).optional(),
  sounds: list(
    z.strictObject({
      from: z.int().min(0).max(LIMITS.clockMs).optional(),
      to: z.int().min(0).max(LIMITS.clockMs).optional(),
      /** Counts the parts of `keys`, from 1. */
      fromPart: count(100_000).optional(),
      silent: z.boolean().optional(),
    }),
    100,
  ).optional(),
  /** Without it, `*` in the caption and the lines stands for any text. */
  literal: z.boolean().optional(),
}));

export type PlayCheck = CheckWith<typeof fields>;

export const playCheck: CheckDefinition<PlayCheck> = {
  name: 'play',
  looksAt: 'run',
  fields,
  fieldFormats: { literal: FORMAT_WITH_LITERAL, lines: FORMAT_WITH_LINES, sounds: FORMAT_WITH_SOUNDS },
  first: { title: text.title, fields: { screen: writeRows(screenToRows(blankScreen())) } },
  validate({ screen, caption, console, sounds = [] }, place) {
    for (const [index, { from = 0, to = Infinity }] of sounds.entries()) {
      if (from > to) place.report(['sounds', index], phrase(text.endsBeforeStart));
    }
    if (sounds.length === 0 && [screen, caption, console].every((part) => part === undefined))
      place.report([], phrase(text.expectsNothing), 'expects-nothing');
  },
  judge: () => import('./judge.ts'),
  form: () => import('./form.ts'),
};

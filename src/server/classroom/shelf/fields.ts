import { z } from 'zod';
import { COLOUR_SIGNS } from '../../../../sandbox/colours.ts';
import type { GridMap } from '../../../../sandbox/program.ts';
import { CallRefusal } from '../../../features/classroom/api/call-refusal.ts';
import { CLASSROOM_LIMITS } from '../../../features/classroom/api/limits.ts';
import { tidyName } from '../../../features/classroom/api/names.ts';
import { readMap } from '../../../maps/grid.ts';
import { phrase } from '../../../platform/i18n/message.ts';
import { refusal } from '../../../platform/i18n/user-error.ts';
import { wallScreen } from '../live/page-messages.ts';
import { shelfRefusalText } from './words.ts';

const { gameBytes, gameNoteLength, nameLength } = CLASSROOM_LIMITS;

export const title = z.string().transform((written) => {
  const tidy = tidyName(written);
  if (tidy === '' || [...tidy].length > nameLength)
    throw refusal(shelfRefusalText.badTitle, { count: nameLength });
  return tidy;
});

export const note = z.string().transform((written) => {
  const tidy = tidyName(written);
  if ([...tidy].length > gameNoteLength) throw refusal(shelfRefusalText.longNote, { count: gameNoteLength });
  return tidy;
});

export const picture = wallScreen.refine((rows) =>
  [...rows.join('')].every((sign) => COLOUR_SIGNS.includes(sign)),
);

export const source = z
  .object({
    text: z.string(),
    language: z.enum(['javascript', 'pseudo']).optional(),
    map: z.custom<GridMap>((value) => readMap(value) !== undefined).optional(),
  })
  .transform((given) => {
    if (given.text.trim() === '') throw refusal(shelfRefusalText.empty);
    if (Buffer.byteLength(given.text + (given.map?.join('') ?? '')) > gameBytes)
      throw new CallRefusal('too-large', phrase(shelfRefusalText.tooLarge, { kilobytes: gameBytes / 1024 }));
    return given;
  });

import { z } from 'zod';
import { isKey } from '../../../sandbox/keys.ts';
import { LIMITS } from '../../../sandbox/limits.ts';
import { RELAY_LIMITS, type ClientMessage } from '../../features/online/protocol.ts';
import { plainCode } from '../../platform/plain-text.ts';

/** Control and direction marks could make one name look like another. */
const label = (most: number): z.ZodType<string> =>
  z
    .string()
    .transform((text) =>
      [...text.normalize('NFC').replace(/\p{C}/gu, '').replace(/\s+/g, ' ').trim()].slice(0, most).join(''),
    );

const count = z.int().min(0);
const coordinate = z.int().min(1).max(LIMITS.screenSide);
const key = z.string().refine(isKey);
const view = z.string().max(RELAY_LIMITS.viewCharacters);
const title = label(RELAY_LIMITS.title);
const { least, most } = RELAY_LIMITS.classCode;

/** Fields that are not named are dropped, so a guest cannot say which player it is. */
const action = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('key'), key, isHeld: z.literal(true).optional() }),
  z.object({ kind: z.literal('release'), key }),
  z.object({ kind: z.literal('line'), text: z.string().max(LIMITS.typedLength) }),
  z.object({ kind: z.literal('click'), x: coordinate, y: coordinate }),
  z.object({ kind: z.literal('answer'), choice: count.max(LIMITS.choices) }),
]);

const schema: z.ZodType<ClientMessage> = z.discriminatedUnion('type', [
  z.object({ type: z.literal('hello'), token: z.string().regex(/^[0-9a-f]{32}$/) }),
  z.object({ type: z.literal('open'), title }),
  z.object({ type: z.literal('join'), code: z.string().transform(plainCode) }),
  z.object({ type: z.literal('leave') }),
  z.object({ type: z.literal('rematch') }),
  z.object({ type: z.literal('move'), game: count, number: count, action, turn: count.optional() }),
  z.object({ type: z.literal('took'), game: count, number: count }),
  z.object({ type: z.literal('views'), guest: view, watchers: view.optional() }),
  z.object({
    type: z.literal('enter'),
    nickname: label(RELAY_LIMITS.nickname).refine((name) => name !== ''),
    classCode: z.string().transform(plainCode).pipe(z.string().min(least).max(most)),
  }),
  z.object({ type: z.literal('exit') }),
  z.object({ type: z.literal('challenge'), to: count, title }),
  z.object({ type: z.literal('accept') }),
  z.object({ type: z.literal('decline') }),
  z.object({ type: z.literal('watch'), person: count }),
]);

export function readMessage(text: string): ClientMessage | undefined {
  try {
    return schema.safeParse(JSON.parse(text)).data;
  } catch {
    return undefined;
  }
}

import { isStackOverflow } from '../../sandbox/host-errors.ts';

import { parse, type Program } from 'acorn';

export type Parsed =
  | { readonly ast: Program }
  | {
      readonly ast?: undefined;
      readonly offset: number;
      readonly message: string;
      readonly tooDeep: boolean;
    };

/** Learners write a classic script in sloppy mode. */
export function parseJavaScript(text: string): Parsed {
  try {
    return { ast: parse(text, { ecmaVersion: 'latest', sourceType: 'script', ranges: true }) };
  } catch (error) {
    if (!(error instanceof SyntaxError) && !isStackOverflow(error)) throw error;
    const { message, pos = 0 } = error as Error & { pos?: number };
    const tooDeep = isStackOverflow(error) || message.startsWith('Not enough stack space');
    return { offset: pos, message: message.replace(/ \(\d+:\d+\)$/, ''), tooDeep };
  }
}

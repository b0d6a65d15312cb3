import { countAtMost } from '../lines.ts';

/** A piece of JavaScript in the making. A number says from which offset of the pseudo-code the rest comes. */
export type Code = string | number | readonly Code[];

export interface Translation {
  readonly js: string;
  readonly originOf: (offset: number) => number;
}

export function js(texts: TemplateStringsArray, ...parts: Code[]): Code {
  return texts.map((text, index) => [text, parts[index] ?? '']);
}

export function commas(parts: readonly Code[]): Code {
  return parts.map((part, index) => (index > 0 ? [',', part] : part));
}

/** The engine and the parser disagree on whether these two characters end a line. */
export function literal(value: unknown): string {
  return JSON.stringify(value).replace(/[\u2028\u2029]/g, (sign) => `\\u${sign.charCodeAt(0).toString(16)}`);
}

export function assemble(code: Code): Translation {
  const starts: number[] = [];
  const origins: number[] = [];
  let text = '';
  const pending = [code];
  for (let part = pending.pop(); part !== undefined; part = pending.pop()) {
    if (typeof part === 'string') text += part;
    else if (typeof part === 'object') for (const inner of part.toReversed()) pending.push(inner);
    else {
      starts.push(text.length);
      origins.push(part);
    }
  }
  return { js: text, originOf: (offset) => origins[countAtMost(starts, offset) - 1] ?? 0 };
}

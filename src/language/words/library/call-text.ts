import type { Message } from '../../../platform/i18n/message.ts';

export interface CallText {
  /** One sentence, short enough for a completion list. */
  readonly summary: Message;
  readonly details: Message;
  /** By the parameter's name in the library. */
  readonly parameters: Record<string, Message>;
  /** A whole program. Read it as `example[locale]`: its braces are code, not placeholders. */
  readonly example: Message;
  /** The map beside that program. */
  readonly map?: readonly string[];
}

/** Takes off the indentation that an example has only because it sits inside a catalogue. */
export function program(indented: string): string {
  const lines = indented.trimEnd().split('\n').slice(1);
  const margin = lines[0]?.search(/\S/) ?? 0;
  return lines.map((line) => `${line.slice(margin)}\n`).join('');
}

import type { Locale } from '../../platform/i18n/locale.ts';
import { endsOf, headLines, messageLabel } from './labels.ts';
import type { Message } from './outline.ts';
import type { Activation, Page } from './page.ts';

/** Whatever Mermaid could take for its own syntax, or for HTML, is written as an entity. */
function text(label: string): string {
  return label
    .replace(/\s+/g, ' ')
    .replace(/[^\p{L}\p{M}\p{N} _,.[\]()«»→…+-]/gu, (sign) => `#${sign.codePointAt(0)};`);
}

function messageLine(message: Message, locale: Locale): string {
  const [sender, receiver] = endsOf(message);
  const label = text(messageLabel(message, locale));
  const { kind, call } = message;
  if (kind === 'reply' && !call.end) return `Note right of P${sender}: ${label}`;
  const reply = call.hasFailed ? '--x' : '-->>';
  const request = call.isCreation ? '-->>' : '->>';
  return `P${sender}${kind === 'reply' ? reply : request}P${receiver}: ${label}`;
}

export function toMermaid({ messages, objects, activations }: Page, locale: Locale): string {
  const bars = [...activations.values()];
  const linesFor = (word: string, isNow: (bar: Activation) => boolean): string[] =>
    bars.filter(isNow).map(({ object }) => `${word} P${object}`);
  const lines = [
    ...[...objects].map(
      ([index, one]) => `participant P${index} as ${text(headLines(one, locale).join(' '))}`,
    ),
    ...linesFor('activate', ({ first }) => first < 0),
    ...messages.flatMap((message, row) => [
      messageLine(message, locale),
      ...linesFor('activate', ({ first }) => first === row),
      ...linesFor('deactivate', ({ last }) => last === row),
    ]),
    ...linesFor('deactivate', ({ last }) => last === messages.length),
  ];
  return `sequenceDiagram\n${lines.map((line) => `  ${line}\n`).join('')}`;
}

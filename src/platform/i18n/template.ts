import type { Locale } from './locale.ts';
import type { Message } from './message.ts';

/** What the editor's column shows on a small laptop. */
const LINE_WIDTH = 54;
export const PLACEHOLDER = /\{\{(\w+)\}\}/g;

/** Fills each `{{name}}` of a program. A placeholder stands either in a comment or in quotes. */
export function fillTemplate(
  template: string,
  texts: Record<string, Message>,
  locale: Locale,
  width = LINE_WIDTH,
): string {
  const textOf = (name: string): string => {
    const message = Object.hasOwn(texts, name) ? texts[name] : undefined;
    if (!message) throw new Error(`The catalogue has no text for {{${name}}}.`);
    return message[locale].trim().replace(/\s*[\n\r\u2028\u2029]\s*/g, ' ');
  };
  const fillLine = (line: string): string => {
    const [, opening, comment] = /^( *(?:\/\/|#) )\{\{(\w+)\}\}$/.exec(line) ?? [];
    if (opening && comment) return wrap(textOf(comment), opening, width);
    return line.replace(PLACEHOLDER, (_, name: string, offset: number) =>
      /\/\/|(^|\s)# /.test(line.slice(0, offset)) ? textOf(name) : textOf(name).replace(/['"\\]/g, '\\$&'),
    );
  };
  return template.split('\n').map(fillLine).join('\n');
}

function wrap(text: string, prefix: string, width: number): string {
  const lines: string[] = [];
  let line = '';
  for (const word of text.split(' ')) {
    if (line && `${prefix}${line} ${word}`.length > width) {
      lines.push(line);
      line = word;
    } else {
      line = line ? `${line} ${word}` : word;
    }
  }
  return [...lines, line].map((words) => prefix + words).join('\n');
}

import type { Locale } from '../../platform/i18n/locale.ts';
import type { Message } from '../../platform/i18n/message.ts';
import { fillTemplate } from '../../platform/i18n/template.ts';

/** What the simple editor shows in a window of 1366 px, beside line numbers of three digits and a scroll bar. */
const LINE_WIDTH = 47;

/** A gallery program in one language. A comment that does not fit beside its code goes above it. */
export function fillProgram(template: string, texts: Record<string, Message>, locale: Locale): string {
  const fill = (part: string): string => fillTemplate(part, texts, locale, LINE_WIDTH);
  const placed = template.replace(
    /^( *)(\S.*) (\/\/ \{\{\w+\}\})$/gm,
    (line, indent: string, code: string, comment: string) =>
      fill(line).length > LINE_WIDTH ? `${indent}${comment}\n${indent}${code}` : line,
  );
  return fill(placed);
}

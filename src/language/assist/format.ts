import * as acorn from 'prettier/plugins/acorn';
import * as estree from 'prettier/plugins/estree';
import { formatWithCursor } from 'prettier/standalone';
import { editorText } from '../words/editor.ts';
import { phrase, type Phrase } from '../../platform/i18n/message.ts';

export interface FormatRequest {
  readonly text: string;
  readonly caret: number;
}

export type Formatted = FormatRequest | { readonly refusal: Phrase };

export async function formatProgram({ text, caret }: FormatRequest): Promise<Formatted> {
  try {
    const { formatted, cursorOffset } = await formatWithCursor(text, {
      parser: 'acorn',
      plugins: [acorn, estree],
      cursorOffset: caret,
      tabWidth: 2,
      singleQuote: true,
      // To a beginner, a comma before a closing bracket looks like a mistake.
      trailingComma: 'none',
    });
    return { text: formatted, caret: Math.max(0, cursorOffset) };
  } catch (error) {
    const line = lineOfMistake(error);
    return { refusal: line ? phrase(editorText.formatMistake, { line }) : phrase(editorText.formatTooBig) };
  }
}

function lineOfMistake(error: unknown): number | undefined {
  // Acorn reports running out of stack as a syntax error too.
  if (!(error instanceof SyntaxError) || error.message.startsWith('Not enough stack')) return undefined;
  return (error as { loc?: { start?: { line?: number } } }).loc?.start?.line;
}

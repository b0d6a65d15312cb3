import type { Language } from '../../../../language/source.ts';
import { contentText } from '../../../../platform/storage/work.ts';
import type { ShownAnswer } from '../../api/grades.ts';

/** A text in quotes keeps its spaces, and `+ +` stays apart from `++`. */
const TOKEN = /'(?:\\.|[^'\n\\])*'|"(?:\\.|[^"\n\\])*"|`(?:\\.|[^`\\])*`|[\p{L}\p{N}_$]+|\+\+|--|\S|\n/gu;

function javaScriptLikeness(code: string): string {
  const tokens = code.match(TOKEN)?.join(' ') ?? '';
  const lines = tokens.split('\n').map((line) => line.trim().replace(/ ?;$/, ''));
  return lines.filter(Boolean).join('\n');
}

/** Indentation is part of pseudo-code's meaning. */
function pseudoLikeness(code: string): string {
  const lines = code.split('\n').map((line) => line.trimEnd());
  return lines.filter(Boolean).join('\n');
}

/**
 * The same for two answers of which a teacher need read only one. Comments and names count, since points may be
 * given for them.
 */
export function likenessOf(answer: ShownAnswer, language: Language): string {
  if ('content' in answer) return contentText(answer.content);
  const { text } = answer;
  if (answer.form === 'code') return language === 'pseudo' ? pseudoLikeness(text) : javaScriptLikeness(text);
  return text.normalize().trim().replace(/\s+/g, ' ').toLowerCase();
}

import { javascriptLanguage } from '@codemirror/lang-javascript';
import { indentService, matchBrackets, StreamLanguage, type StringStream } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { BUILT_INS, KEYWORDS } from '../../../language/pseudo/words.ts';
import type { EditorLanguage } from '../editor.ts';

const PSEUDO_KEYWORDS = new Set([
  ...KEYWORDS,
  ...KEYWORDS.map((word) => word.toUpperCase()),
  'true',
  'false',
]);

function pseudoToken(stream: StringStream): string | null {
  // Prose touches both its brackets, which a pair of comparisons seldom does.
  if (stream.match(/^(?:#.*|\.\.\.|…|<\p{L}[^<>]*[^\s<>-]>)/u)) return 'comment';
  if (stream.match(/^(?:"(?:[^"\\]|\\.)*"?|'(?:[^'\\]|\\.)*'?)/)) return 'string';
  if (stream.match(/^\d+(?:\.\d+)?/)) return 'number';
  if (stream.match('->')) return 'keyword';
  // After a dot, even a keyword is a name.
  if (stream.match(/^\.[\p{ID_Start}_]\p{ID_Continue}*/u)) return null;
  if (!stream.match(/^[\p{ID_Start}_$][\p{ID_Continue}$]*/u)) {
    stream.next();
    return null;
  }
  const name = stream.current();
  if (PSEUDO_KEYWORDS.has(name)) return 'keyword';
  if (BUILT_INS.some((builtIn) => builtIn === name)) return 'variableName.standard';
  return /^\p{Lu}/u.test(name) ? 'typeName' : 'variableName';
}

const pseudoLanguage = StreamLanguage.define({
  token: pseudoToken,
  languageData: { commentTokens: { line: '#' }, indentOnInput: /^\s*\}$/ },
});

/**
 * A new line follows the one above, and a closing brace the line that opened it, as in Monaco. Indenting by the
 * grammar would move a beginner's line about whenever the program is unfinished.
 */
function indentAfter(blockOpening: RegExp): Extension {
  return indentService.of((context, offset) => {
    const closing = /^\s*\}/.exec(context.textAfterPos(offset));
    const pair = closing && matchBrackets(context.state, offset + closing[0].length, -1);
    if (pair?.matched && pair.end) return context.lineIndent(pair.end.from, -1);
    if (context.simulatedBreak === null) return null;
    const { from } = context.state.doc.lineAt(offset);
    const before = context.state.sliceDoc(from, offset);
    const indent = context.countColumn(before, before.search(/\S|$/));
    return blockOpening.test(before) ? indent + context.unit : indent;
  });
}

export const LANGUAGES: Record<EditorLanguage, Extension> = {
  javascript: [javascriptLanguage, indentAfter(/^(?:(?!\/\/).)*[{[(]\s*(?:\/\/.*)?$/)],
  pseudo: [pseudoLanguage, indentAfter(/^[^#]*(?:[:{[(]|\smatch)\s*(?:#.*)?$/)],
};

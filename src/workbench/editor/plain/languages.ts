import { javascriptLanguage } from '@codemirror/lang-javascript';
import { indentService, StreamLanguage, type StringStream } from '@codemirror/language';
import { EditorState, type Extension } from '@codemirror/state';
import { BUILT_INS, KEYWORDS } from '../../../language/pseudo/words.ts';
import type { EditorLanguage } from '../editor.ts';
import { BLOCK_HEAD, indentOfHead } from '../pseudo-indent.ts';
import { indentOfOpening } from '../typed-indent.ts';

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
  languageData: { commentTokens: { line: '#' }, blocksByIndent: true },
});

function indentsAgainAt(typed: RegExp): Extension {
  return EditorState.languageData.of(() => [{ indentOnInput: typed }]);
}

/**
 * A new line follows the one above, and a closing bracket the line that opened it, as in Monaco. Indenting by the
 * grammar would move a beginner's line about whenever the program is unfinished.
 */
function indentAfter(blockOpening: RegExp): Extension {
  const service = indentService.of((context, offset) => {
    const isClosing = /^\s*[}\])]/.test(context.textAfterPos(offset));
    const opened = isClosing ? indentOfOpening(context.state.sliceDoc(0, offset)) : undefined;
    if (opened !== undefined) return opened;
    if (context.simulatedBreak === null) return null;
    const { from } = context.state.doc.lineAt(offset);
    const before = context.state.sliceDoc(from, offset);
    const indent = context.countColumn(before, before.search(/\S|$/));
    return blockOpening.test(before) ? indent + context.unit : indent;
  });
  return [service, indentsAgainAt(/^\s*[}\])]$/)];
}

const headsMoveOut: Extension = [
  indentsAgainAt(BLOCK_HEAD),
  indentService.of((context, offset) => {
    if (context.simulatedBreak !== null) return undefined;
    const { from, text } = context.state.doc.lineAt(offset);
    return indentOfHead(context.state.sliceDoc(0, from), text);
  }),
];

export const LANGUAGES: Record<EditorLanguage, Extension> = {
  javascript: [javascriptLanguage, indentAfter(/^(?:(?!\/\/).)*[{[(]\s*(?:\/\/.*)?$/)],
  pseudo: [pseudoLanguage, headsMoveOut, indentAfter(/^[^#]*(?:[:{[(]|\smatch)\s*(?:#.*)?$/)],
};

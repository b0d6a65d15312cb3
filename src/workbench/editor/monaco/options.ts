import { editor } from 'monaco-editor/editor';
import { textScale } from '../../../platform/ui/settings.ts';
import type { EditorLanguage } from '../editor.ts';

const LONGEST_WITH_BRACKET_COLOURS = 50_000;

/** Monaco gives its colours only to this class and to itself, and puts its context menu outside itself. */
export const THEMED = 'monaco-component';

export const FONT = {
  fontFamily: "'JetBrains Mono Variable', ui-monospace, monospace",
  fontSize: 15,
  lineHeight: 24,
  fontLigatures: false,
} as const;

export function fontAtTextSize(): editor.IEditorOptions {
  return { fontSize: Math.round(FONT.fontSize * textScale()), lineHeight: FONT.lineHeight * textScale() };
}

export const DISPLAY_OPTIONS: editor.IEditorOptions = {
  ...FONT,
  automaticLayout: true,
  // Every browser then types into a textarea, which a page can tell from the rest of itself.
  editContext: false,
  // Lets hovers and suggestions reach beyond a narrow column.
  fixedOverflowWidgets: true,
  minimap: { enabled: false },
  folding: false,
  renderFinalNewline: 'on',
  lineNumbersMinChars: 2,
  wordWrap: 'on',
  wrappingIndent: 'indent',
  lineDecorationsWidth: 14,
  padding: { top: 12, bottom: 36 },
  scrollBeyondLastLine: false,
  overviewRulerBorder: false,
  hideCursorInOverviewRuler: true,
  scrollbar: {
    verticalScrollbarSize: 12,
    horizontalScrollbarSize: 12,
    useShadows: false,
    alwaysConsumeMouseWheel: false,
  },
  unicodeHighlight: { ambiguousCharacters: false, invisibleCharacters: false, nonBasicASCII: false },
};

export function createModel(text: string, language: EditorLanguage): editor.ITextModel {
  const model = editor.createModel(text, language);
  // An empty model would take CRLF on Windows, and a program must be the same text on every computer.
  model.setEOL(editor.EndOfLineSequence.LF);
  model.updateOptions({ tabSize: 2, indentSize: 2, insertSpaces: true });
  limitBracketColours(model);
  model.onDidChangeContent(() => limitBracketColours(model));
  return model;
}

/** Monaco colours every bracket of a line at every key, which takes seconds when a huge program is one line. */
function limitBracketColours(model: editor.ITextModel): void {
  const enabled = model.getValueLength() <= LONGEST_WITH_BRACKET_COLOURS;
  model.updateOptions({ bracketColorizationOptions: { enabled, independentColorPoolPerBracketType: false } });
}

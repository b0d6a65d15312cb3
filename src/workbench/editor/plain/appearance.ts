import { syntaxHighlighting, syntaxTree } from '@codemirror/language';
import { EditorState, type Extension, type Range } from '@codemirror/state';
import {
  Decoration,
  EditorView,
  highlightSpecialChars,
  ViewPlugin,
  type DecorationSet,
} from '@codemirror/view';
import { tagHighlighter, tags } from '@lezer/highlight';
import { COLOURS } from '../../../../sandbox/colours.ts';
import { isLibraryName } from '../../../../sandbox/library.ts';
import { t, theme } from '../../../platform/ui/settings.ts';
import type { EditorLanguage } from '../editor.ts';
import { PALETTES } from '../palettes.ts';
import { plainEditorText } from '../words/plain-editor.ts';
import './appearance.css';
import { LANGUAGES } from './languages.ts';

const NAME_NODES = new Set(['VariableName', 'variableName', 'typeName']);
const DEEPEST_HANGING_INDENT = 12;

const highlighter = tagHighlighter([
  { tag: tags.comment, class: 'plain-comment' },
  { tag: [tags.keyword, tags.bool], class: 'plain-keyword' },
  { tag: [tags.string, tags.regexp, tags.escape], class: 'plain-string' },
  { tag: tags.number, class: 'plain-number' },
  { tag: tags.typeName, class: 'plain-type' },
  { tag: tags.standard(tags.variableName), class: 'plain-library' },
]);

function classOfName(name: string): string | undefined {
  if (isLibraryName(name)) return 'plain-library';
  const isColour = COLOURS.some((colour) => colour === name);
  return isColour ? `plain-colour code-swatch code-swatch-${name.toLowerCase()}` : undefined;
}

/** The names of the library's calls and colours, which no grammar knows. */
function libraryNames({ state, visibleRanges }: EditorView): DecorationSet {
  const marks: Range<Decoration>[] = [];
  for (const range of visibleRanges) {
    syntaxTree(state).iterate({
      ...range,
      enter({ name, from, to }) {
        const look = NAME_NODES.has(name) && classOfName(state.sliceDoc(from, to));
        if (look) marks.push(Decoration.mark({ class: look }).range(from, to));
      },
    });
  }
  return Decoration.set(marks, true);
}

/** The rest of a wrapped line is indented further than its start. */
function hangingIndents({ state: { doc }, viewport }: EditorView): DecorationSet {
  const lines: Range<Decoration>[] = [];
  for (let number = doc.lineAt(viewport.from).number; number <= doc.lineAt(viewport.to).number; number++) {
    const { from, text } = doc.line(number);
    const spaces = text.slice(0, DEEPEST_HANGING_INDENT).search(/[^ ]|$/);
    lines.push(Decoration.line({ attributes: { style: `--hang: ${spaces + 2}ch` } }).range(from));
  }
  return Decoration.set(lines);
}

function decorateInView(decorate: (view: EditorView) => DecorationSet): Extension {
  return ViewPlugin.define(
    (view) => ({
      decorations: decorate(view),
      update({ docChanged, viewportChanged, state, startState }): void {
        if (docChanged || viewportChanged || syntaxTree(state) !== syntaxTree(startState))
          this.decorations = decorate(view);
      },
    }),
    { decorations: (plugin) => plugin.decorations },
  );
}

/** How code looks, in the editor and in the side-by-side view. */
export function appearance(language: EditorLanguage): Extension {
  return [
    LANGUAGES[language],
    syntaxHighlighting(highlighter),
    decorateInView(libraryNames),
    decorateInView(hangingIndents),
    highlightSpecialChars(),
    EditorView.lineWrapping,
  ];
}

/** The present theme's colours, and CodeMirror's own words in the present language. */
export function presentSettings(): Extension {
  const colours = Object.entries(PALETTES[theme.value]).map(([name, colour]) => `--code-${name}: ${colour}`);
  return [
    EditorView.darkTheme.of(theme.value === 'dark'),
    EditorView.editorAttributes.of({ class: 'plain-code', style: colours.join(';') }),
    EditorState.phrases.of({
      Completions: t(plainEditorText.suggestions),
      'Control character': t(plainEditorText.hiddenSign),
      'Selection deleted': t(plainEditorText.selectionDeleted),
      'current match': t(plainEditorText.currentMatch),
      'on line': t(plainEditorText.onLine),
      'replaced match on line $': t(plainEditorText.replacedOnLine, { line: '$' }),
      'replaced $ matches': t(plainEditorText.replacedCount, { number: '$' }),
    }),
  ];
}

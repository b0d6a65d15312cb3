import { editor, languages, Range, type IMarkdownString, type IRange } from 'monaco-editor/editor';
import { prose } from '../../../language/assist/markdown.ts';
import type { Fix, TextEdit } from '../../../language/problem.ts';
import { tell } from '../../../platform/ui/settings.ts';
import { ProblemMarks, type MarkedProblem } from './problem-marks.ts';
import { applyUndoably } from './undoable-edits.ts';

const LANGUAGES = ['javascript', 'pseudo'];
const APPLY_FIX = 'aprinde.applyFix';

/** Plain data, since it has to fit in a link. */
interface FixOrder {
  readonly modelId: string;
  readonly version: number;
  readonly edits: readonly TextEdit[];
}

function writableViewOf(modelId: string): editor.ICodeEditor | undefined {
  return editor
    .getEditors()
    .find((view) => view.getModel()?.id === modelId && !view.getOption(editor.EditorOption.readOnly));
}

function orderFor(model: editor.ITextModel, { edits }: Fix): FixOrder {
  return { modelId: model.id, version: model.getAlternativeVersionId(), edits };
}

function applyFix({ modelId, version, edits }: FixOrder): void {
  const view = writableViewOf(modelId);
  if (view?.getModel()?.getAlternativeVersionId() !== version) return;
  applyUndoably(view, edits);
  view.focus();
}

/** The only Markdown that is trusted to run a command, so the problem's own message stays out of it. */
function fixLink(model: editor.ITextModel, fix: Fix): IMarkdownString {
  const order = encodeURIComponent(JSON.stringify([orderFor(model, fix)]));
  return {
    value: `[${prose(tell(fix.title))}](<command:${APPLY_FIX}?${order}>)`,
    isTrusted: { enabledCommands: [APPLY_FIX] },
  };
}

function problemsAt(model: editor.ITextModel, place: IRange): MarkedProblem[] {
  const problems = ProblemMarks.of(model).at(place);
  return writableViewOf(model.id) ? problems : problems.map((problem) => ({ ...problem, fix: undefined }));
}

/** A problem is explained in a hover, where one click applies its fix. Ctrl+. offers the fix by keyboard. */
export function registerProblemProviders(): void {
  editor.registerCommand(APPLY_FIX, (_services, order: FixOrder) => applyFix(order));

  languages.registerHoverProvider(LANGUAGES, {
    provideHover(model, position) {
      const problems = problemsAt(model, Range.fromPositions(position));
      const contents = problems.flatMap(({ message, fix }) => [
        { value: prose(message) },
        ...(fix ? [fixLink(model, fix)] : []),
      ]);
      return problems[0] && { range: problems[0].range, contents };
    },
  });

  languages.registerCodeActionProvider(LANGUAGES, {
    provideCodeActions(model, { startLineNumber, endLineNumber }) {
      const lines = new Range(startLineNumber, 1, endLineNumber, model.getLineMaxColumn(endLineNumber));
      const actions = problemsAt(model, lines)
        .flatMap(({ fix }) => fix ?? [])
        .map((fix): languages.CodeAction => {
          const title = tell(fix.title).replaceAll('`', '');
          return {
            title,
            kind: 'quickfix',
            command: { id: APPLY_FIX, title, arguments: [orderFor(model, fix)] },
          };
        });
      return { actions, dispose: () => undefined };
    },
  });
}

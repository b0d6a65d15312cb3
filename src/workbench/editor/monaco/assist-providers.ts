import { editor, languages, Range, type IMarkdownString } from 'monaco-editor/editor';
import type { Suggestion, SuggestionKind } from '../../../language/assist/complete.ts';
import { codeBlock } from '../../../language/assist/markdown.ts';
import { askAbout } from './ask-about.ts';
import { rangeOf } from './ranges.ts';

const { CompletionItemKind, CompletionItemInsertTextRule } = languages;

const ICONS: Record<SuggestionKind, languages.CompletionItemKind> = {
  function: CompletionItemKind.Function,
  class: CompletionItemKind.Class,
  variable: CompletionItemKind.Variable,
  property: CompletionItemKind.Field,
  colour: CompletionItemKind.Color,
  key: CompletionItemKind.Constant,
  keyword: CompletionItemKind.Keyword,
  snippet: CompletionItemKind.Snippet,
};

function markdown(value: string): IMarkdownString | undefined {
  return value ? { value } : undefined;
}

function completionItem(suggestion: Suggestion, order: number, range: Range): languages.CompletionItem {
  const { name, kind, suffix, snippet, documentation } = suggestion;
  return {
    label: { label: name, detail: suffix },
    kind: ICONS[kind],
    insertText: snippet ?? name,
    insertTextRules: snippet ? CompletionItemInsertTextRule.InsertAsSnippet : undefined,
    documentation: markdown(documentation),
    sortText: String(order).padStart(6, '0'),
    range,
  };
}

let areDetailsOpen = false;

/** Monaco hides what a suggestion means behind a shortcut, which a beginner would never find. Once opened, it stays so. */
function openDetails(): void {
  if (areDetailsOpen) return;
  areDetailsOpen = true;
  const view = editor.getEditors().find((each) => each.hasTextFocus());
  view?.trigger('aprinde', 'toggleSuggestionDetails', undefined);
}

export function registerAssist(): void {
  languages.registerCompletionItemProvider('javascript', {
    triggerCharacters: ['.', "'", '"'],
    async provideCompletionItems(model, position) {
      const completion = await askAbout('complete', model, position);
      if (!completion) return { suggestions: [] };
      // Counted back from where the question was asked, since the learner may have typed on meanwhile.
      const range = Range.fromPositions(position.delta(0, -completion.typed.length), position);
      return { suggestions: completion.suggestions.map((each, order) => completionItem(each, order, range)) };
    },
    // Monaco calls this for the suggestion that is selected in the open list.
    resolveCompletionItem(item) {
      if (item.documentation) openDetails();
      return item;
    },
  });

  languages.registerSignatureHelpProvider('javascript', {
    signatureHelpTriggerCharacters: ['(', ','],
    signatureHelpRetriggerCharacters: [')'],
    async provideSignatureHelp(model, position) {
      const hint = await askAbout('parameterHint', model, position);
      if (!hint) return undefined;
      const parameters = hint.parameters.map(
        ({ start, end, documentation }): languages.ParameterInformation => ({
          label: [start, end],
          documentation: markdown(documentation),
        }),
      );
      const signature = { label: hint.signature, documentation: markdown(hint.documentation), parameters };
      return {
        value: { signatures: [signature], activeSignature: 0, activeParameter: hint.active },
        dispose: () => undefined,
      };
    },
  });

  languages.registerHoverProvider(['javascript', 'pseudo'], {
    async provideHover(model, position) {
      const service = model.getLanguageId() === 'pseudo' ? 'pseudoHover' : 'hover';
      const hover = await askAbout(service, model, position);
      if (!hover) return undefined;
      const contents = [{ value: codeBlock(hover.signature) }, { value: hover.documentation }];
      return { range: rangeOf(model, hover), contents };
    },
  });
}

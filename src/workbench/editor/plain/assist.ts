import {
  autocompletion,
  snippet,
  type Completion,
  type CompletionContext,
  type CompletionResult,
} from '@codemirror/autocomplete';
import type { Extension } from '@codemirror/state';
import type { Suggestion } from '../../../language/assist/complete.ts';
import { askAssistant } from '../assistant.ts';
import { hovers } from './hovers.ts';

const NAME_OR_TRIGGER = /[\p{ID_Continue}$.'"]$/u;
const PART_OF_NAME = /^[\p{ID_Continue}$]*$/u;

/** Fetched at first need, since typing can begin without it. */
async function helpText(markdown: string): Promise<HTMLElement> {
  return (await import('./help-text.ts')).helpText(markdown);
}

function optionOf(
  { name, kind, suffix, snippet: template, documentation }: Suggestion,
  order: number,
): Completion {
  return {
    label: name,
    type: kind,
    detail: suffix,
    sortText: String(order).padStart(6, '0'),
    apply: template ? snippet(template) : name,
    info: documentation ? () => helpText(documentation) : undefined,
  };
}

async function suggest({ state, pos, explicit }: CompletionContext): Promise<CompletionResult | null> {
  if (!explicit && !NAME_OR_TRIGGER.test(state.sliceDoc(Math.max(0, pos - 1), pos))) return null;
  const completion = await askAssistant('complete', state.doc.toString(), pos);
  if (!completion) return null;
  return {
    from: pos - completion.typed.length,
    options: completion.suggestions.map(optionOf),
    validFor: PART_OF_NAME,
  };
}

/** Suggestions and hovers for JavaScript. */
export const assist: Extension = [
  autocompletion({
    override: [suggest],
    filterStrict: true,
    // CodeMirror's own keys would take a suggestion at Enter.
    defaultKeymap: false,
    interactionDelay: 0,
    // Under the list. On a phone there is no room beside it.
    positionInfo: () => ({ style: 'position: static' }),
  }),
  hovers('hover'),
];

export const pseudoAssist = hovers('pseudoHover');

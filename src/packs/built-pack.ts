import type { MarkdownNode } from './markdown.ts';
import { textIn, type Pack, type Step } from './pack.ts';

type Nodes = readonly MarkdownNode[];

/**
 * A shipped pack as the site holds it. Each step has its parsed texts beside it, where compression finds that they
 * repeat it. They are in the order of `markdownOf`.
 */
export interface BuiltPack extends Omit<Pack, 'steps'> {
  readonly steps: readonly (Step & { readonly parsed: readonly Nodes[] })[];
}

/** The step's text and hints, as a page asks for them. */
function markdownOf({ text, hints }: Step, { languages }: Pack): string[] {
  return [text, ...hints].flatMap((each) => languages.map((language) => textIn(each, language).trim()));
}

export function withParsedTexts(pack: Pack, parse: (text: string) => Nodes): BuiltPack {
  return {
    ...pack,
    steps: pack.steps.map((step) => ({ ...step, parsed: markdownOf(step, pack).map(parse) })),
  };
}

export function splitBuiltPack(built: BuiltPack): { pack: Pack; texts: Map<string, Nodes> } {
  const texts = new Map<string, Nodes>();
  const steps = built.steps.map(({ parsed, ...step }) => {
    for (const [index, text] of markdownOf(step, built).entries()) {
      const nodes = parsed[index];
      if (nodes) texts.set(text, nodes);
    }
    return step;
  });
  return { pack: { ...built, steps }, texts };
}

import { codeBlocksOf, type CodeBlock } from './markdown.ts';
import type { Locale } from '../platform/i18n/locale.ts';
import { textIn, type Pack, type Step } from './pack.ts';

/** A block of code in a step's text or in one of its hints. */
export interface Example extends CodeBlock {
  readonly locale: Locale;
  readonly file: string;
  /** Set for a hint, whose `line` then counts from the hint's own start. */
  readonly field?: string;
}

export interface ProofRequest {
  readonly pack: Pack;
  readonly stepId: string;
  readonly examples: readonly Example[];
}

/** The examples are found here, so that the Worker, which every run waits for, carries no Markdown parser. */
export function proofRequest(pack: Pack, stepId: string): ProofRequest {
  const { text, hints } = pack.steps.find(({ id }) => id === stepId) as Step;
  const examples = pack.languages.flatMap((locale) => [
    ...codeBlocksOf(textIn(text, locale)).map((block) => ({
      ...block,
      locale,
      file: `${stepId}/text.${locale}.md`,
    })),
    ...hints.flatMap((hint, index) =>
      codeBlocksOf(textIn(hint, locale)).map((block) => ({
        ...block,
        locale,
        file: `${stepId}/step.yaml`,
        field: `hints[${index + 1}].${locale}`,
      })),
    ),
  ]);
  return { pack, stepId, examples };
}

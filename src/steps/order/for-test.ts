import { PACK_YAML } from '../../packs/editing/draft-files.ts';
import { languagesOf, textFor } from '../../packs/editing/texts.ts';
import { withWords } from '../../packs/exercise.ts';
import type { StepInPack, TestParts } from '../../packs/step-kind.ts';
import type { OrderSettings } from './kind.ts';
import { linesOf, mixed } from './lines.ts';

/** Even an order that happens to be the right one is left as it is, since avoiding it would tell that it is. */
export function forTest({ pack, step, textOf }: StepInPack<OrderSettings>): TestParts {
  const languages = languagesOf({ [PACK_YAML]: textOf(PACK_YAML) });
  const lines = linesOf(pack.code[step.solution] ?? '', step.language).map((line) =>
    textFor(languages, (locale) => withWords(pack, step, locale, line)),
  );
  return {
    fields: { goal: false, lines: mixed(lines, (line) => JSON.stringify(line)) },
    // With no solution, only a starter's ending can tell the language.
    files: step.language === 'pseudo' ? { [`${step.id}/starter.pseudo`]: '' } : {},
  };
}

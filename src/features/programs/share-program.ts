import { asOneText } from '../../language/source.ts';
import { encodeShare } from '../../platform/transfer/share-link.ts';
import { fullAddress } from '../../platform/ui/address.ts';
import { EMPTY_TABLE } from '../../steps/class-table/model/table.ts';
import { showShareLink } from '../../workbench/share-dialog.ts';
import type { WorkSession } from '../../workbench/work-session.ts';

export function shareProgram(session: WorkSession): void {
  const { design, answer } = session.content;
  const whole = asOneText(session.source);
  const source = whole ?? session.content.source;
  // Pseudo-code opens only in a project, which is known by its table.
  const table = session.surroundings.language === 'pseudo' ? (answer ?? EMPTY_TABLE) : undefined;
  const { name } = session.autosave;
  showShareLink(fullAddress('share', encodeShare({ name, source, design, table, map: session.source.map })), {
    isWhole: whole !== undefined,
  });
}

import { LIMITS } from '../../../sandbox/limits.ts';
import { refusal } from '../i18n/user-error.ts';
import { isTooDeep } from './limits.ts';
import { shortName } from '../storage/limits.ts';
import { decodeLink, encodeLink } from './link.ts';
import { transferText } from './words/transfer.ts';
import type { Encoded } from '../storage/work.ts';

export interface Share<Value = Encoded> {
  readonly name: string;
  readonly source: string;
  readonly design?: Value;
  /** The class table of a project, whose source is then pseudo-code. */
  readonly table?: Value;
  readonly map?: Value;
}

export function encodeShare({ name, source, design, table, map }: Share<unknown>): string {
  const link = isOversized({ name, source, design, table, map })
    ? undefined
    : encodeLink({ name: shortName(name), source, design, table, map });
  if (!link) throw refusal(transferText.tooBigToShare);
  return link;
}

export function decodeShare(text: string): Share {
  return decodeLink(text, toShare);
}

/** Unknown fields are passed over, so that optional ones can be added without a new version. */
function toShare(json: unknown): Share {
  const { name, source, design, table, map } = json as Partial<Share>;
  if (typeof name !== 'string' || typeof source !== 'string') throw refusal(transferText.linkDamaged);
  const share = {
    name: shortName(name),
    source,
    ...(design !== undefined && { design }),
    ...(table !== undefined && { table }),
    ...(map !== undefined && { map }),
  };
  if (isOversized(share)) throw refusal(transferText.linkTooBig);
  return share;
}

function isOversized({ source, design, table, map }: Share<unknown>): boolean {
  return (
    new TextEncoder().encode(source).length > LIMITS.sourceBytes ||
    [design, table, map].some((value) => isTooDeep(value))
  );
}

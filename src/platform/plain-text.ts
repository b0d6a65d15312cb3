import { withoutAccents } from './accents.ts';

/** A typed code, whatever its case, spaces and dashes. */
export function plainCode(text: string): string {
  return withoutAccents(text)
    .toUpperCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** A person's name. Case, accents and the order of the words make no difference. */
export function plainName(name: string): string {
  const bare = withoutAccents(name).toLowerCase();
  return bare
    .split(/[\s,-]+/)
    .sort()
    .join(' ')
    .trim();
}

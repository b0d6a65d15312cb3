import type { Reader } from './reader.ts';
import { Refusal } from './refusal.ts';

/** How a school's own pseudo-code begins a line, and how this one does. */
const OPENINGS: readonly (readonly [RegExp, string])[] = [
  [/^(sinon si|altfel dac[aă])(?= )/i, 'else if …:'],
  [/^(si|dac[aă])(?= .*(alors|atunci|:)\s*$)/i, 'if …:'],
  [/^(sinon|altfel)(?=\s*:?\s*$)/i, 'else:'],
  [/^(tant ?que|c[aâ]t timp)(?= )/i, 'while …:'],
  [/^pour (chaque|tout)(?= \S+ (dans|de) )|^pour(?= \S+ dans )/i, 'for x in …:'],
  [/^(pour|pentru)(?= \S+ ?(allant |de |←|<-|=))/i, 'for i in 1 à n:'],
  [/^(retourner?|renvoyer|renvoie)(?= \S+\s*$)/i, 'return …'],
  [/^(fonction|proc[ée]dure)(?= \S+ ?\()/i, 'FUNCTION'],
  [/^classe(?= \p{Lu})/u, 'CLASS'],
  [/^(afficher|[ée]crire)(?= ["']| \S+\s*$)/i, 'IHM.affiche(…)'],
];
const ENDING = /^(fin ?_?(si|pour|tant ?que|fonction)|end ?(if|for|while))\s*$/i;
const ARROW = /^(\p{L}[\p{L}\w.[\]]* *)(←|<-|:=)/u;

/** Refuses a line that starts like `si … alors`, `finsi` or `n ← 4`, with this language's own word. */
export function refuseForeignStatement({ source, token: { start } }: Reader): void {
  const line = source.slice(start, start + 200).replace(/[#\r\n][^]*/, '');
  const spanOf = (found: string, from = start): { start: number; end: number } => ({
    start: from,
    end: from + found.length,
  });
  for (const [shape, meant] of OPENINGS) {
    const found = shape.exec(line)?.[0];
    if (found) throw new Refusal('foreign-word', spanOf(found), { found, meant });
  }
  const found = ENDING.exec(line)?.[1];
  if (found) throw new Refusal('needless-end', spanOf(found), { found });
  const [, target = '', arrow] = ARROW.exec(line) ?? [];
  if (arrow)
    throw new Refusal('foreign-word', spanOf(arrow, start + target.length), { found: arrow, meant: '=' });
}

import { COLOURS } from '../../../../sandbox/colours.ts';
import type { Call, waits } from '../../../../sandbox/guest/waits.ts';
import { LIMITS } from '../../../../sandbox/limits.ts';
import { each } from './collections.ts';
import { label, quoted } from './labels.ts';
import { hasContents } from './operators.ts';
import { refuse } from './refuse.ts';
import { fixChance, prepareAnswers } from './repeatable.ts';
import { routine } from './routines.ts';

/** Looked up at each call, since a check may put its own in their place. */
declare const Alege: (question: string, labels: unknown[], ...player: unknown[]) => unknown;
declare const Arata: (...values: unknown[]) => void;
declare const ArataJucator: typeof Arata;
declare const ArataLa: typeof Arata;
declare const ArataScor: typeof Arata;
declare const Scrie: (...values: string[]) => void;
declare const $$waits: typeof waits;

function addressee(player: unknown): unknown[] {
  if (player === undefined || player === null) return [];
  return player === 1 || player === 2 ? [player] : refuse('not-a-player', { value: quoted(player) });
}

function atMost(most: number, call: string, given: unknown): unknown[] {
  if (!hasContents(given)) refuse('not-a-sequence', { call, value: quoted(given) });
  const items = each(given);
  return items.length > most ? refuse('too-many-elements', { call, most, size: items.length }) : items;
}

function labelled(choices: unknown): { items: unknown[]; labels: unknown[] } {
  const items = atMost(LIMITS.choices, 'IHM.choisit', choices);
  if (items.length === 0) refuse('nothing-to-choose', { call: 'IHM.choisit' });
  // `Alege` gives back a label. A repeated one is boxed, which tells it from its twin.
  const labels = items
    .map(label)
    .map((text, index, all): unknown => (all.indexOf(text) < index ? Object(text) : text));
  return { items, labels };
}

function choisit(message: unknown, choices: unknown, player: unknown): unknown {
  const { items, labels } = labelled(choices);
  return items[labels.indexOf(Alege(label(message), labels, ...addressee(player)))];
}

function* choisitWithoutBlocking(message: unknown, choices: unknown, player: unknown): Generator<Call> {
  const { items, labels } = labelled(choices);
  return items[labels.indexOf(yield ['', undefined, Alege, [label(message), labels, ...addressee(player)]])];
}

function asCards(call: string, cards: unknown): unknown[] {
  return atMost(LIMITS.cardsInRow, call, cards).map((item) =>
    (item as { nume?: unknown } | null)?.nume === undefined ? { nume: label(item) } : item,
  );
}

function seatOf(seat: unknown): unknown {
  return addressee(seat)[0] ?? refuse('not-a-player', { value: quoted(seat) });
}

function montre(title: unknown, cards: unknown, player: unknown): void {
  if (title === undefined) return Arata();
  if (cards === undefined) return Arata(label(title));
  Arata(label(title), asCards('IHM.montre', cards), ...addressee(player));
}

function montreJoueur(seat: unknown, name: unknown, counters: unknown): void {
  ArataJucator(seatOf(seat), label(name), asCards('IHM.montre_joueur', counters ?? []));
}

function montreDevant(seat: unknown, title: unknown, cards: unknown, player: unknown): void {
  ArataLa(seatOf(seat), label(title), asCards('IHM.montre_devant', cards), ...addressee(player));
}

function montreScores(title: unknown, lines: unknown): void {
  const call = 'IHM.montre_scores';
  const cellsOf = (line: unknown): string[] => atMost(LIMITS.scoreColumns, call, line).map(label);
  ArataScor(label(title), atMost(LIMITS.scoreLines, call, lines).map(cellsOf));
}

function carte(
  name: unknown,
  colour: unknown,
  value: unknown,
  text: unknown,
  choice: unknown,
  picture: unknown,
): object {
  if (!(COLOURS as readonly unknown[]).includes(colour))
    refuse('not-a-colour', { value: quoted(colour), colours: COLOURS.join(', ') });
  return {
    nume: label(name),
    culoare: colour,
    valoare: typeof value === 'number' ? value : label(value ?? ''),
    text: label(text ?? ''),
    ...(choice !== undefined && choice !== null && { alegere: label(choice) }),
    ...(picture !== undefined &&
      picture !== null && { imagine: atMost(LIMITS.cardPictureSide, 'IHM.carte', picture) }),
  };
}

export const IHM = {
  choisit: routine(
    'IHM.choisit',
    ['message', 'choix', 'joueur'],
    $$waits.withTwin(choisit, choisitWithoutBlocking),
    2,
  ),
  affiche: routine('IHM.affiche', ['…'], (...values: unknown[]) => Scrie(...values.map(label)), 0),
  montre: routine('IHM.montre', ['titre', 'cartes', 'joueur'], montre, 0),
  montre_joueur: routine('IHM.montre_joueur', ['place', 'nom', 'jetons'], montreJoueur, 2),
  montre_devant: routine('IHM.montre_devant', ['place', 'titre', 'cartes', 'joueur'], montreDevant, 3),
  montre_scores: routine('IHM.montre_scores', ['titre', 'lignes'], montreScores),
  carte: routine('IHM.carte', ['nom', 'couleur', 'valeur', 'texte', 'choix', 'image'], carte, 2),
  répond: routine('IHM.répond', ['réponses'], prepareAnswers),
  repond: prepareAnswers,
};

function number(operator: string, value: unknown): number {
  return typeof value === 'number' ? value : refuse('arithmetic', { operator, value: quoted(value) });
}

function extreme(call: 'min' | 'max'): (...values: unknown[]) => number {
  return (...values) => {
    const items = values.length === 1 && hasContents(values[0]) ? each(values[0]) : values;
    if (items.length === 0) refuse('nothing-to-choose', { call });
    let best = number(call, items[0]);
    for (let index = 1; index < items.length; index++) best = Math[call](best, number(call, items[index]));
    return best;
  };
}

function hasard(least: number, most: number): number {
  if (!Number.isInteger(least) || !Number.isInteger(most) || least > most)
    refuse('bad-range', { least: quoted(least), most: quoted(most) });
  return least + Math.floor(Math.random() * (most - least + 1));
}

export const FUNCTIONS = {
  min: routine('min', ['a', '…'], extreme('min'), 1),
  max: routine('max', ['a', '…'], extreme('max'), 1),
  abs: routine('abs', ['x'], (value: unknown) => Math.abs(number('abs', value))),
  texte: routine('texte', ['x'], (value: unknown) => label(value)),
  hasard: routine('hasard', ['a', 'b'], hasard),
  fixe_hasard: routine('fixe_hasard', ['graine'], fixChance),
};

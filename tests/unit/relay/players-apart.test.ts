import { expect, test } from 'vitest';
import { tellsPlayersApart } from '../../../src/language/players-apart.ts';

test.each([
  'AscultaTaste((ev) => muta(Jucator(ev)));',
  'function LaClic(x, y, cine) {}\nAscultaClic(LaClic);',
  'const laClic = (x, y, cine) => {};\nAscultaClic(laClic);',
  'AscultaClic(function (x, y, cine) {});',
  "Alege('Which?', ['a', 'b'], 2);",
  "if (TastaTinuta('sus', paleta.jucator)) urca();",
])('a lobby offers %s', (text) => {
  expect(tellsPlayersApart({ text })).toBe(true);
});

test.each([
  'let jucator = 1;\nAscultaTaste((ev) => pune(TastaApasata(ev), jucator));',
  'function LaClic(x, y) { Aprinde(x, y, ROSU); }\nAscultaClic(LaClic);',
  "// To do: Jucator(ev)\nMesaj('NumarJucatori()');",
  "Alege('One, two, or three?', ['a', 'b', 'c'],\n);",
  "Citeste(['a', 'b'].join(', '));",
])('a lobby does not offer %s', (text) => {
  expect(tellsPlayersApart({ text })).toBe(false);
});

test('pseudo-code names its player in a question', () => {
  const tells = (text) => tellsPlayersApart({ text, language: 'pseudo' });
  expect(tells('# l’autre\nIHM.choisit("?", [a, b], 2)')).toBe(true);
  expect(tells('# NumarJucatori()\nIHM.choisit("?", [a, b])')).toBe(false);
});

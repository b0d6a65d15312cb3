import { describe, expect, test } from 'vitest';
import { rowsSeenBy } from '../../../sandbox/cards.ts';
import { seededRandom } from '../../../sandbox/random.ts';
import { choicesOfCards } from '../../../src/workbench/stage/card-choices.ts';
import { sandbox } from '../support/run.ts';
import { compiledWithGame, exercise, inGame, seeds } from './game.ts';

const { program } = compiledWithGame(exercise.solution.source);
const [districts, characters] = await inGame(
  'return [quartiers_du_jeu(), personnages_du_jeu()].map((cards) => cards.map(({ nom }) => nom));',
);

/** Plays the game, and gives what was on show at each question. */
async function watch({ seed, players = 1, firstAnswers = [], names }) {
  const random = seededRandom(seed);
  const sights = [];
  const driver = {
    wait: () => 'end',
    answer({ cards, caption, log }, question) {
      sights.push({ question, rows: cards, caption, lines: log.since(0).map(({ text }) => text) });
      return firstAnswers[sights.length - 1] ?? Math.floor(random() * question.choices.length);
    },
  };
  const machine = await sandbox.play(program, driver, { seed, players, names });
  expect(machine.caption).toMatch(/wins|shared/);
  return Object.assign(sights, { end: machine });
}

const namesIn = (rows) => rows.flatMap(({ cards }) => cards.map(({ name }) => name)).filter(Boolean);
const handOf = (rows, seat) => namesIn(rows.filter((row) => row.seat === seat && row.title === 'Hand'));
const publicRows = ({ rows }) => rows.filter(({ player }) => player === undefined);

describe('online', () => {
  test.each(seeds(3))('game %i shows in public only what was played', async (seed) => {
    const sights = await watch({ seed, players: 2 });
    for (const sight of sights) {
      const { question, rows, lines, caption } = sight;
      expect([1, 2]).toContain(question.player);
      const thisRound = lines.slice(lines.findLastIndex((line) => line.startsWith('==='))).join('\n');
      const log = lines.join('\n');
      const isPublic = (name) =>
        ['Gold', 'Cards', 'Crown'].includes(name) ||
        log.includes(`builds: ${name}`) ||
        thisRound.includes(`. ${name}`);
      expect(namesIn(publicRows(sight)).filter((name) => !isPublic(name))).toEqual([]);
      expect(caption).toMatch(/^Round \d+( · (last round|(assassinated|to be robbed): \w+))*$/);

      const rowOf = (title, player) => rows.find((row) => row.title === title && row.player === player);
      for (const player of [1, 2]) {
        const count = rowOf(`Player ${player}`).cards.find(({ name }) => name === 'Cards').value;
        expect(handOf(rowsSeenBy(player, rows), player)).toHaveLength(Number(count));
        expect(handOf(rowsSeenBy(3 - player, rows), player)).toEqual([]);
      }
      expect(rowOf('To choose from', 3 - question.player)).toBeUndefined();
    }
    const naming = sights
      .at(-1)
      .lines.filter((line) => [...districts, ...characters].some((name) => line.includes(name)));
    const open = /^\d\. |(builds|destroys|buys back|assassinates|plans to rob|lost a turn): /;
    expect(naming.filter((line) => !open.test(line))).toEqual([]);
  });

  test('two different drafts look the same in public', async () => {
    const draft = async (choice) =>
      (await watch({ seed: 1, players: 2, firstAnswers: Array(5).fill(choice) })).slice(0, 6);
    const [one, other] = [await draft(0), await draft(2)];
    const inPublic = (sight) => [publicRows(sight), sight.caption, sight.lines, sight.question.player];
    expect(one.map(inPublic)).toEqual(other.map(inPublic));
    expect(one.at(-1).rows).not.toEqual(other.at(-1).rows);
  });
});

test('at one screen, a hand is shown only to the player who was handed the screen', async () => {
  const [, ...sights] = await watch({ seed: 1, firstAnswers: [1] });
  const seated = [];
  for (const { question, rows } of sights) {
    const next = /^Hand the screen over to (.*)/.exec(question.text)?.[1];
    if (next) {
      expect(next).not.toBe(seated.at(-1));
      expect([handOf(rows, 1), handOf(rows, 2), rows.filter(({ seat }) => !seat)]).toEqual([[], [], []]);
      seated.push(next);
    } else {
      const cardsOf = (title) => rows.find((row) => row.title === title).cards;
      const count = cardsOf(seated.at(-1)).find(({ name }) => name === 'Cards').value;
      expect(`Player ${question.player}`).toBe(seated.at(-1));
      expect(handOf(rows, question.player)).toHaveLength(Number(count));
      expect(handOf(rows, 3 - question.player)).toEqual([]);
    }
  }
  expect(new Set(seated)).toEqual(new Set(['Player 1', 'Player 2']));
});

test.each(seeds(3))(
  'in game %i, every choice that names a card is a click on that card, where it lies',
  async (seed) => {
    for (const { question, rows } of await watch({ seed, players: 2 })) {
      const seen = rowsSeenBy(question.player, rows);
      const picks = [...choicesOfCards(seen, question.choices)];
      question.choices.forEach((label, index) => {
        const name = [...districts, ...characters].find(
          (name) => label === name || label.startsWith(`${name} (`),
        );
        if (!name) return;
        const cards = picks.filter(([, choice]) => choice === index).map(([card]) => card);
        expect(new Set(cards.map((card) => card.name))).toEqual(new Set([name]));
        const places = seen
          .filter((row) => cards.some((card) => row.cards.includes(card)))
          .map(({ seat, title }) => `${seat} ${title}`);
        if (label.endsWith('build')) expect(places).toEqual([`${question.player} Hand`]);
        const owner = label.includes('own city') ? question.player : 3 - question.player;
        if (label.includes('(price')) expect(places).toEqual([expect.stringMatching(`^${owner} City`)]);
      });
    }
  },
);

test('a player who came by a link, with no nickname, still has a name', async () => {
  const { end } = await watch({ seed: 1, players: 2, names: ['Ilinca', ''] });
  expect(end.cards.filter(({ isName }) => isName).map(({ title }) => title)).toEqual(['Ilinca', 'Player 2']);
});

test('the game ends on a score table that adds up, under the players’ nicknames', async () => {
  const { end } = await watch({ seed: 1, players: 2, names: ['Ilinca', 'Maxime'] });
  const { title, scores } = end.cards.find((row) => row.scores);
  expect([title, scores[0]]).toEqual([end.caption, ['', 'Ilinca', 'Maxime']]);
  const sum = (column) =>
    String(scores.slice(1, -1).reduce((total, line) => total + Number(line[column]), 0));
  expect(scores.at(-1)).toEqual(['Total', sum(1), sum(2)]);
});

test('a city counts towards eight, and past eight shows only its size', async () => {
  const titles = await inGame(`
    const table = Table();
    const partie = Partie(Player('a', Humain()), Player('b', Humain()), table);
    partie.players.forEach((player, index) => (player.cité.cartes = quartiers_du_jeu().slice(0, 8 + index)));
    table.partie = partie;
    table.montre_public([]);
    return check.cards().map(({ title }) => title);`);
  expect(titles.filter((title) => title.startsWith('City'))).toEqual(['City 8/8', 'City 9']);
});

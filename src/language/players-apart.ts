import { callsThat } from '../../sandbox/library.ts';
import { mentions, type Source } from './source.ts';
import { splitCode } from './split-code.ts';

/** The calls that take input from one player, each with the number of arguments that it then has. */
const ARGUMENTS_WITH_PLAYER = { Alege: 3, choisit: 3, Citeste: 2, TastaTinuta: 2 };
const LONGEST_CALL = 2000;

/** For each opening bracket that follows the pattern: how many items it holds. */
function itemCounts(code: string, before: string): number[] {
  return Array.from(code.matchAll(new RegExp(`${before}\\s*\\(`, 'g')), ({ index, 0: opening }) => {
    let [depth, count] = [1, 1];
    for (const sign of code.slice(index + opening.length, index + LONGEST_CALL).replace(/,\s*\)/g, ')')) {
      if ('([{'.includes(sign)) depth++;
      else if (')]}'.includes(sign) && --depth === 0) break;
      else if (sign === ',' && depth === 1) count++;
    }
    return count;
  });
}

function asksWhoClicked(code: string): boolean {
  const name = /\bAscultaClic\s*\(\s*(\w+)\s*\)/.exec(code)?.[1];
  const start = name ? `\\b${name}(\\s*=\\s*(function)?)?` : '\\bAscultaClic\\s*\\(\\s*(function\\s*\\w*)?';
  return itemCounts(code, start).some((count) => count >= 3);
}

/** Whether a program looks at which player acts. One that does not lets either player move for both. */
export function tellsPlayersApart({ text, language }: Source): boolean {
  const { code } = splitCode(text, language === 'pseudo');
  return (
    mentions({ text: code }, callsThat('tells-players-apart')) ||
    asksWhoClicked(code) ||
    Object.entries(ARGUMENTS_WITH_PLAYER).some(([name, least]) =>
      itemCounts(code, `\\b${name}`).some((count) => count >= least),
    )
  );
}

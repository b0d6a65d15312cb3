import { expect, type Playground } from './playground.ts';

export const nameButton = ({ page }: Playground) => page.getByRole('button', { name: /^Working now/ });
export const question = ({ page }: Playground) => page.getByRole('heading', { name: 'Who is working?' });

export function expectWorking(playground: Playground, name: string) {
  return expect(nameButton(playground)).toHaveText(name);
}

export function giveSecret({ page }: Playground, { name, secret }) {
  return page.getByRole('textbox', { name: `card of ${name}` }).fill(secret);
}

/** Joins from a card's address, alone or as a pair, in a browser that has no earlier work to offer. */
export async function joinClass(playground: Playground, url: string, code: string, ...learners) {
  await playground.page.goto(`${url}#/enter/${code}`);
  for (const learner of learners) {
    await playground.button(learner.name).click();
    await giveSecret(playground, learner);
    await playground.button(learner === learners.at(-1) ? 'Start' : 'There are two of us').click();
  }
  await expectWorking(playground, learners.map(({ name }) => name).join(' & '));
}

export async function leave(playground: Playground) {
  await nameButton(playground).click();
  await playground.button('I am leaving').click();
}

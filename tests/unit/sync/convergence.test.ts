import fc from 'fast-check';
import { expect, it } from 'vitest';
import { seedClassroom } from '../support/class-server.ts';
import { ANSWER, Computer, onServer, useWrongClocks, startServer } from './computer.ts';

const IDS = [ANSWER, 'program/one'];
const YEAR = 365 * 86_400_000;
let count = 0;

const move = fc.record({
  on: fc.integer({ min: 0, max: 1 }),
  id: fc.constantFrom(...IDS),
  does: fc.constantFrom(
    'type',
    'type',
    'type',
    'sync',
    'sync',
    'down',
    'loses-replies',
    'types-meanwhile',
    'reload',
  ),
});

it('two browsers converge, and no text is lost, through outages, lost replies and wrong clocks', async () => {
  useWrongClocks();
  const server = await startServer();
  const leads = fc.tuple(fc.constantFrom(0, YEAR, -YEAR), fc.constantFrom(0, YEAR, -YEAR));
  const property = fc.asyncProperty(
    fc.array(move, { minLength: 8, maxLength: 20 }),
    leads,
    async (moves, lead) => {
      const [learner] = (await seedClassroom(server.owner, { name: `Class ${count++}`, names: ['Ana'] }))
        .learners;
      const computers = [];
      for (const clockLead of lead)
        computers.push(Object.assign(await Computer.open(learner, { network: 'down' }), { clockLead }));

      // Each edit adds a word to the text that it sees. So a word that is in no text or version was lost.
      const words = new Map(IDS.map((id) => [id, []]));
      const type = async (computer, id) => {
        const word = `w${words.get(id).length}`;
        words.get(id).push(word);
        const editor = await computer.editor(id);
        editor.change({ source: `${editor.content.source} ${word}` });
        await editor.close();
      };
      const sync = async (computer, network = 'up') => {
        computer.network = network;
        const isSettled = await computer.settle();
        computer.network = 'down';
        return isSettled;
      };

      for (const { on, id, does } of moves) {
        const computer = computers[on];
        if (does === 'type') await computer.act(() => type(computer, id));
        else if (does === 'reload') await computer.reload();
        else if (does === 'down' || does === 'loses-replies') expect(await sync(computer, does)).toBe(false);
        else {
          if (does === 'types-meanwhile') computer.meanwhile = () => type(computer, id);
          expect(await sync(computer)).toBe(true);
          expect((await onServer(learner, id)).text).toBe(await computer.text(id));
        }
      }
      for (const computer of [...computers, computers[0]]) expect(await sync(computer)).toBe(true);
      for (const id of IDS) {
        const { text, versions } = await onServer(learner, id);
        for (const computer of computers) {
          expect(await computer.text(id)).toBe(text);
          expect((await computer.versions(id)).sort()).toEqual(versions.sort());
        }
        expect([text ?? '', ...versions].flatMap((kept) => kept.split(' '))).toEqual(
          expect.arrayContaining(words.get(id)),
        );
      }
      for (const computer of computers) await computer.close();
    },
  );
  await fc.assert(property, { seed: 15, numRuns: 20 });
});

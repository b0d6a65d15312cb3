// An answer words and orders its questions as it likes. So the checks give every possible
// series of replies, each of which is a way, and judge where the ways lead.

const MOST_WAYS = 150;
const MOST_DECISIONS = 8;

/** What `play(choose)` returns for each way, starting with the most eager. */
function everyWay(play) {
  const ends = [];
  const pending = [[]];
  while (pending.length > 0 && ends.length < MOST_WAYS) {
    const start = pending.shift();
    const path = [];
    const choose = (given) => {
      const options = [...given.filter((option) => !declines(option)), ...given.filter(declines)];
      // Chance leads out of a question that is put again until its reply suits.
      if (path.length >= MOST_DECISIONS) return options[Math.floor(check.random() * options.length)];
      if (path.length >= start.length) for (let index = 1; index < options.length; index++) pending.push([...path, index]);
      path.push(start[path.length] ?? 0);
      return options[path.at(-1) % options.length];
    };
    ends.push(play(choose));
  }
  return ends;
}

/** Has `around(call, ...arguments)` run in place of a method, which `call()` then runs. */
function spyOn(owner, name, around) {
  if (typeof owner[name] !== 'function') return;
  owner[name] = new Proxy(owner[name], { apply: (method, self, given) => around(() => method.apply(self, given), ...given) });
}

const listOf = (texts) => texts.join(', ') || '—';
const repliesIn = (asked) => listOf(asked.map(({ answer }) => labelOf(answer)));

// An option stands for a card when it is that card, or a text that names it.
const districtIn = (option) => MODÈLES.find(([name]) => labelOf(option).includes(name))?.[0];
const ROLES = ['Assassin', 'Voleur', 'Magicien', 'Roi', 'Évêque', 'Marchand', 'Architecte', 'Condottiere'];
const roleIn = (option) => ROLES.find((role) => new RegExp(`${role}(?![a-zé])`).test(labelOf(option)));

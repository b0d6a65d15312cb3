for (let place = 0; place < 6; place++) {
  const { picks, first, second } = draft(place % 2, place);
  const roles = picks.map(({ role }) => role);
  if (picks.some(({ offered }, index) => roles.slice(0, index).some((role) => role && offered.includes(role)))) check.fail('twice');
  // Options may name no character, as numbers do.
  if (!roles.includes(undefined)) {
    for (const [player, one, other] of [[first, 0, 3], [second, 1, 5]]) {
      const chosen = listOf([roles[one], roles[other]].sort());
      expect('kept', sortedNames(player.mes_personnages), chosen, { player: player.nom, one: 7 - one, other: 7 - other });
    }
  }
  const held = [first.mes_personnages, second.mes_personnages].map((characters) => [...characters]);
  if (held.some(({ length }) => length !== 2) || new Set(held.flat()).size !== 4) check.fail('two');
}

// The same replies must not always give the same draft.
const sameReplies = () => {
  const { picks, first, second } = draft(0);
  return [picks[0]?.offered, names([...first.mes_personnages, ...second.mes_personnages])].join();
};
const usual = sameReplies();
if (Array.from({ length: 12 }).every(() => sameReplies() === usual)) check.fail('notRandom');

const builder = players.find((player) => names(player.cité) === 'Manoir');
const last = players.at(-1);
if (!builder)
  check.fail('city', { city: names(last?.cité ?? []), hand: names(last?.main ?? []), gold: last?.trésor ?? 0 });
if (builder.main.length > 0) check.fail('hand', { hand: names(builder.main) });
// Gold comes in twos, so only paying 3 leaves an odd amount.
if (builder.trésor % 2 !== 1) check.fail('unpaid');

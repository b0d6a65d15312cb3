/** Plays a draft. A question put through `IHM` goes to the player whose method is running, if there is one. */
function draft(crown, place = 0) {
  const table = newTable();
  const { game } = table;
  const running = [];
  for (const player of game.players) {
    for (const name of Object.getOwnPropertyNames(Player.prototype).filter((name) => !/^(\$|constructor$)/.test(name))) {
      spyOn(player, name, (call) => {
        running.push(player);
        const result = call();
        running.pop();
        return result;
      });
    }
  }
  const picks = [];
  table.choose = (options, player = running.at(-1)) => {
    const isYesOrNo = options.length === 2 && options.some(declines) && !options.some(roleIn);
    if (isYesOrNo) return eagerly(options);
    const answer = options[place % options.length];
    picks.push({ player, offered: options.map(roleIn), role: roleIn(answer) });
    return answer;
  };
  game.couronné = game.players[crown];
  game.choisit_personnages();
  return { picks, first: game.players[crown], second: game.players[1 - crown] };
}

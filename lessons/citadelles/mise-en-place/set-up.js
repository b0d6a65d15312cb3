/** A game that has been set up, by its constructor or else by `met_en_place`. */
function gameSetUp() {
  const table = tableOf(Partie());
  if (table.a.main.cartes.length === 0) table.game.met_en_place();
  return table;
}

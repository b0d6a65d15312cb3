function playTurn(table) {
  table.a.joue(table.give(table.a, 'Roi', 'Marchand'));
  // The game itself may be the one that has the resources taken, after `joue`.
  if (table.answers.length === 0 && table.a.trésor === 3) table.a.prend_ressources();
}
judgeResources(['Port', 'Temple', 'Palais'], playTurn);
judgeResources(['Port', 'Port'], playTurn);

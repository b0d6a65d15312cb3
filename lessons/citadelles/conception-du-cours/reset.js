for (const side of SIDES) {
  for (const [king, isKilled] of [['A', false], ['B', false], ['A', true], ['B', true], ['', false]]) {
    const { game, before } = newTable(side);
    crown(game, side);
    const holding = king ? fill(isKilled ? '{{killedKing}}' : '{{king}}', { king }) : '{{noKing}}';
    situation = fill('{{atReset}}', { side, holding });
    game.personnages.disponibles = [];
    for (const [one, first, second] of [['A', 'Magicien', 'Marchand'], ['B', 'Évêque', 'Voleur']]) {
      const player = game[`player_${one}`];
      player.mes_personnages = [first, one === king ? 'Roi' : second].map(role);
      if (isKilled) player.mes_personnages.reverse();
      player.assassinat = [player.mes_personnages[0]];
      player.vol = [player.mes_personnages[1]];
    }
    answerWith((_question, labels) => pick(labels.length));
    game.réinitialise_tour();

    for (const one of SIDES) {
      const player = game[`player_${one}`];
      expectValue(`player_${one}.est_couronné`, player.est_couronné, one === (king || side));
      for (const name of ['mes_personnages', 'assassinat', 'vol'])
        expectValue(`player_${one}.${name}`, texte([...player[name]]), '[]');
    }
    expectValue('personnages.disponibles.taille()', game.personnages.disponibles.length, 8);
    expectState(game, before);
  }
}

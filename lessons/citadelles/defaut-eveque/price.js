const ends = everyWay((choose) => {
  const { game, a, b, give } = Object.assign(newTable('Taverne'), { choose });
  give(b, 'Roi', 'Marchand');
  b.cité.cartes = districts('Port', 'Manoir');
  a.trésor = 2;
  a.détruit();
  return `${names(b.cité.cartes)}; ${a.trésor}; ${names(game.pioche.cartes)}`;
});
const [destroyed, spared] = ['Port; 0; Taverne, Manoir', 'Port, Manoir; 2; Taverne'];
if (!ends.includes(destroyed) || ends.some((end) => end !== destroyed && end !== spared)) check.fail('price');

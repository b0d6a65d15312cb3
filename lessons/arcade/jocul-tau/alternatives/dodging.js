AprindeImagine(2, 5, ['...G...', '..GGG..', 'GGGGGGG', '..GGG..', '.GG.GG.']);
AprindeImagine(3, 1, ['A...A', 'AAAAA']);

let nava = 0;
let pietre = [];

function Desen() {
  StingeTot();
  AprindeLinie(nava - 1, 1, nava + 1, 1, ALBASTRU);
  for (const [x, y] of pietre) Aprinde(x, y, MARO);
}

function Cadru() {
  pietre = pietre.map(([x, y]) => [x, y - 1]).filter(([, y]) => y >= 1);
  if (pietre.at(-1)[1] < 7) pietre.push([Math.ceil(Math.random() * 10), 10]);
  Desen();
  if (pietre.some(([x, y]) => y === 1 && Math.abs(x - nava) <= 1)) {
    Animeaza();
    pietre = [];
    StingeTot();
    AprindeLinie(3, 3, 8, 8, ROSU);
    AprindeLinie(3, 8, 8, 3, ROSU);
  }
}

AscultaTaste((ev) => {
  const tasta = TastaApasata(ev);
  if (tasta === 'spatiu' && pietre.length === 0) {
    nava = 6;
    pietre = [[6, 10]];
    Desen();
    Animeaza(Cadru, 150);
  } else if (tasta === 'a') {
    nava = Math.max(2, nava - 1);
  } else if (tasta === 'd') {
    nava = Math.min(9, nava + 1);
  }
});

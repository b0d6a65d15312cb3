AprindeImagine(2, 5, ['...G...', '..GGG..', 'GGGGGGG', '..GGG..', '.GG.GG.']);
AprindeImagine(3, 1, ['A...A', 'AAAAA']);

let nava = 0;
let pietre = [];

function Desen() {
  StingeTot();
  AprindeLinie(nava - 1, 1, nava + 1, 1, ALBASTRU);
  for (const [x, y] of pietre) Aprinde(x, y, MARO);
}

AscultaTaste((ev) => {
  const tasta = TastaApasata(ev);
  if (tasta === 'spatiu' && pietre.length === 0) {
    nava = 6;
    pietre = [[6, 10]];
    Desen();
  }
});

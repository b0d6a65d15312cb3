const inaltimi = [8, 8];
const taste = [
  ['s', 'w'],
  ['jos', 'sus'],
];

function Cadru() {
  for (const i of [0, 1]) {
    const [jos, sus] = taste[i].map((tasta) => Number(TastaTinuta(tasta)));
    inaltimi[i] = Math.max(1, Math.min(16, inaltimi[i] + sus - jos));
  }
  StingeTot();
  AprindeLinie(2, inaltimi[0], 2, inaltimi[0] + 4, ALBASTRU);
  AprindeLinie(31, inaltimi[1], 31, inaltimi[1] + 4, ROSU);
}

Ecran(32, 20);
Cadru();
setInterval(Cadru, 50);

const inaltimi = [8, 8];
const taste = [
  ['s', 'w'],
  ['jos', 'sus'],
];
let [bx, by, vx, vy] = [16, 10, 0.75, 0.4];

function Cadru() {
  for (const i of [0, 1]) {
    const [jos, sus] = taste[i].map((tasta) => Number(TastaTinuta(tasta)));
    inaltimi[i] = Math.max(1, Math.min(16, inaltimi[i] + sus - jos));
  }
  if (by + vy > 20 || by + vy < 1) vy *= -1;
  if (bx + vx > 32 || bx + vx < 1) vx *= -1;
  bx += vx;
  by += vy;
  StingeTot();
  AprindeDreptunghi(Math.floor(bx), Math.floor(by), 1, 1, NEGRU);
  AprindeLinie(2, inaltimi[0], 2, inaltimi[0] + 4, ALBASTRU);
  AprindeLinie(31, inaltimi[1], 31, inaltimi[1] + 4, ROSU);
}

Ecran(32, 20);
Cadru();
setInterval(Cadru, 50);

const inaltimi = [8, 8];
const taste = [
  ['s', 'w'],
  ['jos', 'sus'],
];
let [bx, by, vx, vy] = [16, 10, 0.75, 0.4];
const puncte = [0, 0];

function Cadru() {
  for (const i of [0, 1]) {
    const [jos, sus] = taste[i].map((tasta) => Number(TastaTinuta(tasta)));
    inaltimi[i] = Math.max(1, Math.min(16, inaltimi[i] + sus - jos));
  }
  if (by + vy > 20 || by + vy < 1) vy *= -1;
  const spre = vx < 0 ? 0 : 1;
  const trece = spre === 0 ? bx >= 3 && bx + vx < 3 : bx <= 30 && bx + vx > 30;
  if (trece && Math.abs(by - inaltimi[spre] - 2) <= 3) {
    vx = -Math.sign(vx) * Math.min(Math.abs(vx) + 0.1, 1.5);
    Sunet(600, 40);
  }
  bx += vx;
  by += vy;
  if (bx < -1 || bx > 34) {
    puncte[1 - spre]++;
    [bx, by, vx] = [16, 10, 0.75 * Math.sign(vx)];
    Melodie('mi do', 100);
  }
  StingeTot();
  AprindeDreptunghi(Math.floor(bx), Math.floor(by), 1, 1, NEGRU);
  puncte.forEach((numar, i) => AprindeText(6 + 18 * i, 2, numar, GRI));
  AprindeLinie(2, inaltimi[0], 2, inaltimi[0] + 4, ALBASTRU);
  AprindeLinie(31, inaltimi[1], 31, inaltimi[1] + 4, ROSU);
}

Ecran(32, 20);
Cadru();
setInterval(Cadru, 50);

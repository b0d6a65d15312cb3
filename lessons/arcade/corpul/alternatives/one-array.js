const sarpe = [41];
let directie = [1, 0];
let mar = 76;
let deCrescut = 2;

function Punct(loc, culoare) {
  Aprinde((loc % 10) + 1, Math.floor(loc / 10) + 1, culoare);
}

function Desen() {
  StingeTot();
  sarpe.forEach((loc) => Punct(loc, VERDE));
  Punct(mar, ROSU);
}

AscultaTaste((ev) => {
  directie = { w: [0, 1], a: [-1, 0], s: [0, -1], d: [1, 0] }[TastaApasata(ev)] ?? directie;
});

setInterval(() => {
  const coloana = (sarpe[0] + directie[0] + 10) % 10;
  const linie = (Math.floor(sarpe[0] / 10) + directie[1] + 10) % 10;
  const cap = linie * 10 + coloana;
  if (deCrescut > 0) deCrescut--;
  else sarpe.pop();
  sarpe.unshift(cap);
  if (cap === mar) {
    mar = Aleator(0, 99);
  }
  Desen();
}, 200);
Desen();

// {{intro}}

const LIBER = 0;
const X = 1;
const ZERO = 2;

// {{squares}}
//   0 1 2
//   3 4 5
//   6 7 8
const CENTRU = 4;
const LINII = [
  [0, 1, 2],
  [3, 4, 5],
  [6, 7, 8],
  [0, 3, 6],
  [1, 4, 7],
  [2, 5, 8],
  [0, 4, 8],
  [2, 4, 6],
];

let tabla; // {{board}}
let laMutare; // {{turn}}
let cursor = CENTRU;
let arataCursorul = false;

// ----- {{rules}} -----

function casuteLibere() {
  const libere = [];
  for (let casuta = 0; casuta < 9; casuta++) {
    if (tabla[casuta] === LIBER) libere.push(casuta);
  }
  return libere;
}

// {{winningLine}}
function linieCompleta(piesa) {
  for (const [a, b, c] of LINII) {
    if (tabla[a] === piesa && tabla[b] === piesa && tabla[c] === piesa) {
      return [a, b, c];
    }
  }
  return null;
}

function jocTerminat() {
  if (linieCompleta(X) || linieCompleta(ZERO)) return true;
  return casuteLibere().length === 0;
}

// ----- {{computer}} -----

// {{tryMove}}
function arCastiga(piesa, casuta) {
  tabla[casuta] = piesa;
  const castiga = linieCompleta(piesa) !== null;
  tabla[casuta] = LIBER;
  return castiga;
}

function alegeMutarea() {
  const libere = casuteLibere();
  // {{win}}
  for (const casuta of libere) {
    if (arCastiga(ZERO, casuta)) return casuta;
  }
  // {{block}}
  for (const casuta of libere) {
    if (arCastiga(X, casuta)) return casuta;
  }
  // {{guess}}
  if (tabla[CENTRU] === LIBER) return CENTRU;
  return libere[Aleator(0, libere.length - 1)];
}

function mutaCalculatorul() {
  tabla[alegeMutarea()] = ZERO;
  laMutare = X;
  deseneaza();
}

// ----- {{drawing}} -----

// {{corner}}
function colt(casuta) {
  return { x: 2 + 3 * (casuta % 3), y: 8 - 3 * Math.floor(casuta / 3) };
}

function patrat(stanga, jos, latura, culoare) {
  for (let x = stanga; x < stanga + latura; x++) {
    for (let y = jos; y < jos + latura; y++) {
      Aprinde(x, y, culoare);
    }
  }
}

function culoareaCasutei(casuta) {
  if (tabla[casuta] === LIBER) return ALB;
  const linie = linieCompleta(tabla[casuta]);
  if (linie && linie.includes(casuta)) return GALBEN;
  return tabla[casuta] === X ? ALBASTRU : ROSU;
}

function textulDeSubEcran() {
  if (linieCompleta(X)) return '{{youWon}}';
  if (linieCompleta(ZERO)) return '{{youLost}}';
  if (jocTerminat()) return '{{draw}}';
  if (laMutare === ZERO) return '{{thinking}}';
  return '{{yourTurn}}';
}

// {{layers}}
function deseneaza() {
  patrat(1, 1, 10, GRI);
  if (arataCursorul && !jocTerminat()) {
    const { x, y } = colt(cursor);
    patrat(x - 1, y - 1, 4, NEGRU);
  }
  for (let casuta = 0; casuta < 9; casuta++) {
    const { x, y } = colt(casuta);
    patrat(x, y, 2, culoareaCasutei(casuta));
  }
  Mesaj(textulDeSubEcran());
}

// ----- {{playing}} -----

function jocNou() {
  tabla = Vector(9);
  laMutare = X;
  cursor = CENTRU;
}

function joaca(casuta) {
  if (laMutare !== X || tabla[casuta] !== LIBER) return;
  tabla[casuta] = X;
  laMutare = ZERO;
  // {{delay}}
  if (!jocTerminat()) setTimeout(mutaCalculatorul, 400);
}

function laClic(x, y) {
  arataCursorul = false;
  const peGrila = x % 3 === 1 || y % 3 === 1;
  if (jocTerminat()) {
    jocNou();
  } else if (!peGrila) {
    const linie = Math.floor((10 - y) / 3);
    const coloana = Math.floor((x - 1) / 3);
    joaca(3 * linie + coloana);
  }
  deseneaza();
}

function laTasta(ev) {
  const tasta = TastaApasata(ev);
  arataCursorul = true;
  if (tasta === 'stanga' && cursor % 3 > 0) cursor -= 1;
  if (tasta === 'dreapta' && cursor % 3 < 2) cursor += 1;
  if (tasta === 'sus' && cursor >= 3) cursor -= 3;
  if (tasta === 'jos' && cursor < 6) cursor += 3;
  if (tasta === 'spatiu' || tasta === 'enter') {
    if (jocTerminat()) jocNou();
    else joaca(cursor);
  }
  deseneaza();
}

jocNou();
deseneaza();
AscultaClic(laClic);
AscultaTaste(laTasta);

// {{challenge}}

// {{valoriTabla}}
const tabla = [
  [0, 0, 0],
  [0, 0, 0],
  [0, 0, 0],
];
const CULORI = [ALB, ALBASTRU, VERDE];
const CULORI_GRILA = [GRI, TURCOAZ, ROZ, NEGRU];
const NUME = ['', 'X', '0'];
let jucator = 1; // {{valoriJucator}}
let stare = 0; // {{valoriStare}}

function DeseneazaGrila() {
  for (let bara = 1; bara <= 10; bara = bara + 3) {
    for (let i = 1; i <= 10; i++) {
      Aprinde(i, bara, CULORI_GRILA[stare]);
      Aprinde(bara, i, CULORI_GRILA[stare]);
    }
  }
}

function DeseneazaCasuta(l, c) {
  const culoare = CULORI[tabla[l][c]];
  const x = 2 + 3 * c;
  const y = 9 - 3 * l;
  Aprinde(x, y, culoare);
  Aprinde(x + 1, y, culoare);
  Aprinde(x, y - 1, culoare);
  Aprinde(x + 1, y - 1, culoare);
}

function Anunta() {
  if (stare === 0) {
    Mesaj('{{laMutare}} ' + NUME[jucator]);
  } else if (stare === 3) {
    Mesaj('{{remiza}}');
  } else {
    Mesaj('{{victorie}} ' + NUME[stare]);
  }
}

function Deseneaza() {
  DeseneazaGrila();
  for (let l = 0; l < 3; l++) {
    for (let c = 0; c < 3; c++) {
      DeseneazaCasuta(l, c);
    }
  }
  Anunta();
}

function Termina(rezultat) {
  stare = rezultat;
}

function VerificaSir(a, b, c) {
  if (a === 0 || b === 0 || c === 0) return;
  const suma = a + b + c;
  if (suma === 3) Termina(1);
  if (suma === 6) Termina(2);
}

function VerificaVictoria() {
  for (let i = 0; i < 3; i++) {
    VerificaSir(tabla[i][0], tabla[i][1], tabla[i][2]);
    VerificaSir(tabla[0][i], tabla[1][i], tabla[2][i]);
  }
  VerificaSir(tabla[0][0], tabla[1][1], tabla[2][2]);
  VerificaSir(tabla[0][2], tabla[1][1], tabla[2][0]);
}

function VerificaRemiza() {
  let suma = 0;
  for (let l = 0; l < 3; l++) {
    for (let c = 0; c < 3; c++) {
      suma = suma + tabla[l][c];
    }
  }
  if (suma === 13) Termina(3);
}

function PunePiesa(l, c) {
  if (tabla[l][c] !== 0) return;
  tabla[l][c] = jucator;
  VerificaVictoria();
  VerificaRemiza();
  jucator = 3 - jucator;
}

function PeGrila(x, y) {
  return x % 3 === 1 || y % 3 === 1;
}

function LaClic(x, y) {
  if (stare === 0 && !PeGrila(x, y)) {
    const l = Math.floor((9 - y) / 3);
    const c = Math.floor((x - 2) / 3);
    PunePiesa(l, c);
  }
  Deseneaza();
}

Deseneaza();
AscultaClic(LaClic);

// {{intro}}

const LATURA = 10;

let sarpe; // {{snake}}
let mar;
let directie;
let viraje; // {{turns}}
let stare; // {{state}}
let scor;
let record = 0;

// ----- {{rules}} -----

function acelasiLoc(a, b) {
  return a.x === b.x && a.y === b.y;
}

function peSarpe(loc) {
  return sarpe.some((bucata) => acelasiLoc(bucata, loc));
}

// {{wrap}}
function peEcran(numar) {
  if (numar < 1) return LATURA;
  if (numar > LATURA) return 1;
  return numar;
}

// {{placeApple}}
function puneMarul() {
  do {
    mar = { x: Aleator(1, LATURA), y: Aleator(1, LATURA) };
  } while (peSarpe(mar));
}

// {{move}}
function inainteaza() {
  if (viraje.length > 0) directie = viraje.shift();
  const cap = {
    x: peEcran(sarpe[0].x + directie.x),
    y: peEcran(sarpe[0].y + directie.y),
  };
  const mananca = acelasiLoc(cap, mar);
  if (!mananca) sarpe.pop();
  if (peSarpe(cap)) stare = 'pierdut';
  sarpe.unshift(cap);

  if (mananca) {
    scor++;
    record = Math.max(record, scor);
    if (sarpe.length === LATURA * LATURA) stare = 'castigat';
    else puneMarul();
  }
}

function jocNou() {
  sarpe = [
    { x: 4, y: 5 },
    { x: 3, y: 5 },
    { x: 2, y: 5 },
  ];
  mar = { x: 8, y: 5 };
  directie = { x: 1, y: 0 };
  viraje = [];
  stare = 'asteapta';
  scor = 0;
  deseneaza();
}

// ----- {{drawing}} -----

function deseneaza() {
  StingeTot();
  Aprinde(mar.x, mar.y, ROSU);
  for (const bucata of sarpe) {
    Aprinde(bucata.x, bucata.y, stare === 'pierdut' ? GRI : VERDE);
  }
  Aprinde(sarpe[0].x, sarpe[0].y, NEGRU);

  const puncte = '{{score}} ' + scor + ' · {{best}} ' + record;
  if (stare === 'asteapta') Mesaj('{{start}}');
  if (stare === 'merge') Mesaj(puncte);
  if (stare === 'pierdut') Mesaj('{{lost}} ' + puncte + ' · {{again}}');
  if (stare === 'castigat') Mesaj('{{won}} {{again}}');
}

// ----- {{playing}} -----

function vireaza(x, y) {
  if (stare === 'asteapta') stare = 'merge';
  // {{noReverse}}
  const ultima = viraje.length > 0 ? viraje[viraje.length - 1] : directie;
  const esteViraj = x !== ultima.x && y !== ultima.y;
  if (esteViraj && viraje.length < 2) viraje.push({ x, y });
}

function laTasta(ev) {
  const tasta = TastaApasata(ev);
  if (tasta === 'sus') vireaza(0, 1);
  if (tasta === 'jos') vireaza(0, -1);
  if (tasta === 'stanga') vireaza(-1, 0);
  if (tasta === 'dreapta') vireaza(1, 0);
  if (tasta === 'spatiu') {
    if (stare === 'asteapta') stare = 'merge';
    else if (stare !== 'merge') jocNou();
  }
}

Ecran(LATURA, LATURA);
jocNou();
AscultaTaste(laTasta);

// {{loop}}
while (true) {
  if (stare === 'merge') {
    inainteaza();
    deseneaza();
  }
  Pauza(150);
}

// {{challenge}}

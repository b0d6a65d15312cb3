// {{intro}}

const ZID = NEGRU;
const EROU = ROSU;
const IESIRE = VERDE;
const FIR = GALBEN;

const DIRECTII = [
  { x: 0, y: 1 },
  { x: 0, y: -1 },
  { x: -1, y: 0 },
  { x: 1, y: 0 },
];

let latura = 11; // {{side}}
let erou;
let pasi;
let aIesit;

// ----- {{building}} -----

function inInterior(x, y) {
  return x > 1 && x < latura && y > 1 && y < latura;
}

// {{untouched}}
function directiiDeSapat(x, y) {
  const bune = [];
  for (const directie of DIRECTII) {
    const xNou = x + 2 * directie.x;
    const yNou = y + 2 * directie.y;
    if (inInterior(xNou, yNou) && Culoare(xNou, yNou) === ZID) {
      bune.push(directie);
    }
  }
  return bune;
}

// {{dig}}
function sapa(x, y) {
  Stinge(x, y);
  let bune = directiiDeSapat(x, y);
  while (bune.length > 0) {
    const directie = bune[Aleator(0, bune.length - 1)];
    Stinge(x + directie.x, y + directie.y);
    sapa(x + 2 * directie.x, y + 2 * directie.y);
    bune = directiiDeSapat(x, y);
  }
}

function labirintNou() {
  Ecran(latura, latura);
  for (let x = 1; x <= latura; x++) {
    for (let y = 1; y <= latura; y++) {
      Aprinde(x, y, ZID);
    }
  }
  // {{fromExit}}
  sapa(latura - 1, latura - 1);
  Aprinde(latura, latura - 1, IESIRE);

  erou = { x: 2, y: 2 };
  pasi = 0;
  aIesit = false;
  Aprinde(erou.x, erou.y, EROU);
  Mesaj('{{start}}');
}

// ----- {{playing}} -----

function mergi(dx, dy) {
  // {{look}}
  const inFata = Culoare(erou.x + dx, erou.y + dy);
  if (inFata === ZID) return;

  // {{thread}}
  Aprinde(erou.x, erou.y, inFata === FIR ? ALB : FIR);
  erou = { x: erou.x + dx, y: erou.y + dy };
  Aprinde(erou.x, erou.y, EROU);

  pasi++;
  aIesit = inFata === IESIRE;
  if (aIesit) {
    Mesaj('{{out}} {{steps}} ' + pasi + '. {{next}}');
  } else {
    Mesaj('{{steps}} ' + pasi);
  }
}

function laTasta(ev) {
  const tasta = TastaApasata(ev);
  if (!aIesit) {
    if (tasta === 'sus') mergi(0, 1);
    if (tasta === 'jos') mergi(0, -1);
    if (tasta === 'stanga') mergi(-1, 0);
    if (tasta === 'dreapta') mergi(1, 0);
  } else if (tasta === 'spatiu') {
    latura = Math.min(latura + 4, 27);
    labirintNou();
  }
}

labirintNou();
AscultaTaste(laTasta);

// {{challenge}}

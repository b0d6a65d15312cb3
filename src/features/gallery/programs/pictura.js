// {{intro}}

const PALETA = [NEGRU, GRI, ROSU, GALBEN, VERDE, TURCOAZ, ALBASTRU, ALB];
const LATURA = 2 * PALETA.length;
const JOSUL_FOII = 3; // {{sheet}}

// {{tools}}
const UNELTE = [
  { nume: '{{brush}}', foloseste: pensula },
  { nume: '{{mirror}}', foloseste: oglinda },
  { nume: '{{bucket}}', foloseste: galeata },
];

let culoare = ROSU;
let unealta = 0;
const istoric = []; // {{history}}

// ----- {{toolsHeading}} -----

function peFoaie(x, y) {
  return x >= 1 && x <= LATURA && y >= JOSUL_FOII && y <= LATURA;
}

function pensula(x, y) {
  Aprinde(x, y, culoare);
}

// {{mirrorHow}}
function oglinda(x, y) {
  pensula(x, y);
  pensula(LATURA + 1 - x, y);
}

function galeata(x, y) {
  if (Culoare(x, y) !== culoare) umple(x, y, Culoare(x, y));
}

// {{fill}}
function umple(x, y, culoareaVeche) {
  if (!peFoaie(x, y) || Culoare(x, y) !== culoareaVeche) return;
  pensula(x, y);
  umple(x + 1, y, culoareaVeche);
  umple(x - 1, y, culoareaVeche);
  umple(x, y + 1, culoareaVeche);
  umple(x, y - 1, culoareaVeche);
}

// ----- {{undoHeading}} -----

// {{remember}}
function tineMinte() {
  const puncte = [];
  for (let x = 1; x <= LATURA; x++) {
    for (let y = JOSUL_FOII; y <= LATURA; y++) {
      if (Culoare(x, y) !== ALB) puncte.push([x, y, Culoare(x, y)]);
    }
  }
  istoric.push(puncte);
  if (istoric.length > 100) istoric.shift();
}

function anuleaza() {
  if (istoric.length === 0) return;
  StingeTot();
  for (const [x, y, culoareaVeche] of istoric.pop()) {
    Aprinde(x, y, culoareaVeche);
  }
}

// ----- {{playing}} -----

// {{swatch}}
function culoareaDinPaleta(x) {
  return PALETA[Math.floor((x - 1) / 2)];
}

function deseneazaPaleta() {
  for (let x = 1; x <= LATURA; x++) {
    Aprinde(x, 1, culoareaDinPaleta(x));
    // {{chosen}}
    Aprinde(x, 2, culoareaDinPaleta(x) === culoare ? NEGRU : GRI);
  }
  Mesaj(UNELTE[unealta].nume + ' · {{help}}');
}

function laClic(x, y) {
  if (peFoaie(x, y)) {
    tineMinte();
    UNELTE[unealta].foloseste(x, y);
  } else {
    culoare = culoareaDinPaleta(x);
    deseneazaPaleta();
  }
}

function laTasta(ev) {
  const tasta = TastaApasata(ev);
  if (tasta === 'spatiu') unealta = (unealta + 1) % UNELTE.length;
  if (tasta === 'z') anuleaza();
  if (tasta === 'x') {
    tineMinte();
    StingeTot();
  }
  deseneazaPaleta();
}

Ecran(LATURA, LATURA);
deseneazaPaleta();
AscultaClic(laClic);
AscultaTaste(laTasta);

// {{challenge}}

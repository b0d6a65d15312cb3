// {{intro}}

const LATURA = 20;
const MOARTA = 0;
const VIE = 1;

// {{shapes}}
const PLANOR = ['.#.', '..#', '###'];
const CLIPITOR = ['###'];
const STUP = ['.##.', '#..#', '.##.'];

let lume; // {{world}}
let generatie;
let merge = true;

// ----- {{rules}} -----

// {{neighbours}}
function veciniVii(linie, coloana) {
  let vii = 0;
  for (let l = linie - 1; l <= linie + 1; l++) {
    for (let c = coloana - 1; c <= coloana + 1; c++) {
      vii += lume[(l + LATURA) % LATURA][(c + LATURA) % LATURA];
    }
  }
  // {{notItself}}
  return vii - lume[linie][coloana];
}

function vaTrai(linie, coloana) {
  const vecini = veciniVii(linie, coloana);
  // {{survive}}
  if (lume[linie][coloana] === VIE) return vecini === 2 || vecini === 3;
  // {{born}}
  return vecini === 3;
}

// {{together}}
function generatiaUrmatoare() {
  const noua = Matrice(LATURA, LATURA);
  for (let linie = 0; linie < LATURA; linie++) {
    for (let coloana = 0; coloana < LATURA; coloana++) {
      if (vaTrai(linie, coloana)) noua[linie][coloana] = VIE;
    }
  }
  lume = noua;
  generatie++;
}

// ----- {{drawing}} -----

function deseneaza() {
  StingeTot();
  for (let linie = 0; linie < LATURA; linie++) {
    for (let coloana = 0; coloana < LATURA; coloana++) {
      if (lume[linie][coloana] === VIE) {
        // {{flip}}
        Aprinde(coloana + 1, LATURA - linie, VERDE);
      }
    }
  }
  const ajutor = merge ? '{{runningHelp}}' : '{{pausedHelp}}';
  Mesaj('{{generation}} ' + generatie + ' · ' + ajutor);
}

// ----- {{playing}} -----

function lumeGoala() {
  lume = Matrice(LATURA, LATURA);
  generatie = 0;
}

function lumeLaIntamplare() {
  lumeGoala();
  for (let i = 0; i < (LATURA * LATURA) / 3; i++) {
    lume[Aleator(0, LATURA - 1)][Aleator(0, LATURA - 1)] = VIE;
  }
}

function pune(forma, sus, stanga) {
  for (let l = 0; l < forma.length; l++) {
    for (let c = 0; c < forma[l].length; c++) {
      if (forma[l][c] === '#') lume[sus + l][stanga + c] = VIE;
    }
  }
}

function laClic(x, y) {
  // {{pauseToDraw}}
  merge = false;
  const linie = LATURA - y;
  const coloana = x - 1;
  lume[linie][coloana] = lume[linie][coloana] === VIE ? MOARTA : VIE;
  deseneaza();
}

function laTasta(ev) {
  const tasta = TastaApasata(ev);
  if (tasta === 'spatiu') merge = !merge;
  if (tasta === 'r') lumeLaIntamplare();
  if (tasta === 'dreapta') {
    merge = false;
    generatiaUrmatoare();
  }
  if (tasta === 'x') {
    merge = false;
    lumeGoala();
  }
  deseneaza();
}

function laCeas() {
  if (!merge) return;
  generatiaUrmatoare();
  deseneaza();
}

Ecran(LATURA, LATURA);
lumeGoala();
pune(PLANOR, 1, 1);
pune(CLIPITOR, 4, 13);
pune(STUP, 14, 3);
deseneaza();
AscultaClic(laClic);
AscultaTaste(laTasta);
Animeaza(laCeas, 200);

// {{challenge}}

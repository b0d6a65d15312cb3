// {{intro}}

const COLOANE = 10;
const RANDURI = 20;

// {{shapes}}
const FORME = [
  ['????', 'TTTT', '????', '????'],
  ['GG', 'GG'],
  ['?L?', 'LLL', '???'],
  ['?VV', 'VV?', '???'],
  ['RR?', '?RR', '???'],
  ['A??', 'AAA', '???'],
  ['??P', 'PPP', '???'],
];
const CULORI = {
  T: TURCOAZ,
  G: GALBEN,
  L: VIOLET,
  V: VERDE,
  R: ROSU,
  A: ALBASTRU,
  P: PORTOCALIU,
};

// {{points}}
const PUNCTE = [0, 100, 300, 500, 800];

// {{board}}
let tabla;
let piesa; // {{piece}}
let urmatoarea;
let sac;

// {{state}}
let stare;
let cadre; // {{frames}}
let scor;
let linii;
let record = Aminteste('record', 0);

// ----- {{rules}} -----

// {{bag}}
function scoateDinSac() {
  if (sac.length === 0) sac = FORME.slice();
  const loc = Aleator(0, sac.length - 1);
  return sac.splice(loc, 1)[0];
}

// {{squares}}
function patrate(forma, x, y) {
  const lista = [];
  for (let i = 0; i < forma.length; i++) {
    for (let j = 0; j < forma[i].length; j++) {
      const culoare = CULORI[forma[i][j]];
      if (culoare) {
        lista.push({ x: x + j, y: y - i, culoare });
      }
    }
  }
  return lista;
}

// {{fits}}
function incape(forma, x, y) {
  return patrate(forma, x, y).every((p) => tabla[p.y] && tabla[p.y][p.x] === 0);
}

// {{tryMove}}
function muta(dx, dy, forma = piesa.forma) {
  const x = piesa.x + dx;
  const y = piesa.y + dy;
  if (!incape(forma, x, y)) return false;
  piesa = { forma, x, y };
  return true;
}

// {{turned}}
function rotita(forma) {
  const noua = [];
  for (let j = 0; j < forma.length; j++) {
    let rand = '';
    for (const vechi of forma) rand = vechi[j] + rand;
    noua.push(rand);
  }
  return noua;
}

// {{kicks}}
function roteste() {
  const forma = rotita(piesa.forma);
  let pasi = [0, -1, 1];
  if (forma.length === 4) pasi = [0, -1, 1, -2, 2];
  for (const pas of pasi) {
    if (muta(pas, 0, forma) || muta(0, pas, forma)) {
      Sunet('mi5', 30);
      return;
    }
  }
}

// {{depth}}
function adancime() {
  let y = piesa.y;
  while (incape(piesa.forma, piesa.x, y - 1)) y--;
  return piesa.y - y;
}

function nivel() {
  return 1 + Math.floor(linii / 10);
}

function adauga(puncte) {
  scor += puncte;
  record = Math.max(record, scor);
}

function estePlin(rand) {
  return !rand.includes(0);
}

function aseaza() {
  const { forma, x, y } = piesa;
  for (const p of patrate(forma, x, y)) {
    tabla[p.y][p.x] = p.culoare;
  }
  const pline = tabla.filter(estePlin).length;
  adauga(PUNCTE[pline] * nivel());
  Pastreaza('record', record);
  if (pline === 0) {
    Sunet('do3', 60);
    piesaNoua();
    return;
  }
  if (pline < 4) Melodie('do5 mi5 sol5', 70);
  else Melodie('do5 mi5 sol5 do6 sol5 do6', 70);
  treciLa('sterge');
}

// {{clear}}
function stergeLiniile() {
  tabla = tabla.filter((rand) => !estePlin(rand));
  while (tabla.length < RANDURI) {
    tabla.push(Vector(COLOANE));
    linii++;
  }
  piesaNoua();
}

function piesaNoua() {
  const forma = urmatoarea;
  const x = Math.floor((COLOANE - forma.length) / 2);
  piesa = { forma, x, y: RANDURI - 1 };
  urmatoarea = scoateDinSac();
  if (incape(forma, x, piesa.y)) {
    treciLa('cade');
    return;
  }
  if (scor === record) Melodie('do mi sol do5', 200);
  else Melodie('sol mi do sol3', 200);
  treciLa('gata');
}

function coboara(puncte) {
  if (!muta(0, -1)) return;
  adauga(puncte);
  cadre = 0;
  deseneaza();
}

// {{fall}}
function cade() {
  const asteptare = 40 * 0.8 ** (nivel() - 1);
  if (!incape(piesa.forma, piesa.x, piesa.y - 1)) {
    if (cadre >= 25) aseaza();
  } else if (tinuta.jos >= 6 && cadre >= 2) {
    coboara(1);
  } else if (cadre >= asteptare) {
    coboara(0);
  }
}

function tranteste() {
  const randuri = adancime();
  muta(0, -randuri);
  adauga(2 * randuri);
  aseaza();
}

function treciLa(stareNoua) {
  stare = stareNoua;
  cadre = 0;
  deseneaza();
}

function jocNou() {
  tabla = Matrice(RANDURI, COLOANE);
  sac = [];
  urmatoarea = scoateDinSac();
  scor = 0;
  linii = 0;
}

// ----- {{drawing}} -----

// {{square}}
function patrat(x, y, culoare) {
  AprindeDreptunghi(4 + 4 * x, 4 + 4 * y, 3, 3, culoare);
}

function deseneazaTabla() {
  AprindeDreptunghi(2, 2, 43, 83, GRI);
  AprindeDreptunghi(3, 3, 41, 81, NEGRU);
  for (let y = 0; y < RANDURI; y++) {
    const plin = estePlin(tabla[y]);
    for (let x = 0; x < COLOANE; x++) {
      if (tabla[y][x] === 0) continue;
      patrat(x, y, plin ? ALB : tabla[y][x]);
    }
  }
}

// {{shadow}}
function deseneazaPiesa() {
  const { forma, x, y } = piesa;
  for (const p of patrate(forma, x, y - adancime())) {
    Aprinde(5 + 4 * p.x, 5 + 4 * p.y, GRI);
  }
  for (const p of patrate(forma, x, y)) {
    patrat(p.x, p.y, p.culoare);
  }
}

function rubrica(y, nume, valoare) {
  AprindeText(48, y + 7, nume, GRI);
  AprindeText(48, y, valoare, ALB);
}

// {{banner}}
function anunt(text) {
  const latime = AprindeText(1, -20, text);
  const x = 24 - Math.ceil(latime / 2);
  AprindeDreptunghi(3, 40, 41, 11, ALB);
  AprindeText(x, 43, text, NEGRU);
}

function deseneaza() {
  AprindeDreptunghi(1, 1, 75, 85, NEGRU);
  deseneazaTabla();
  if (stare === 'cade') deseneazaPiesa();
  AprindeText(48, 79, '{{next}}', GRI);
  for (const p of patrate(urmatoarea, 11, 17)) {
    patrat(p.x, p.y, p.culoare);
  }
  rubrica(51, '{{score}}', scor);
  rubrica(35, '{{lines}}', linii);
  rubrica(19, '{{level}}', nivel());
  rubrica(3, '{{best}}', record);

  if (stare === 'asteapta') {
    anunt('{{title}}');
    Mesaj('{{start}}');
  } else if (stare === 'pauza') {
    anunt('{{paused}}');
    Mesaj('{{resume}}');
  } else if (stare === 'gata') {
    anunt(scor === record ? '{{newBest}}' : '{{over}}');
    Mesaj('{{result}} ' + scor + ' · {{again}}');
  } else {
    Mesaj('{{keys}}');
  }
}

// ----- {{playing}} -----

// {{held}}
const TASTE = ['stanga', 'dreapta', 'jos'];
const tinuta = {};
for (const tasta of TASTE) tinuta[tasta] = 0;

function laTasta(ev) {
  // {{repeats}}
  if (ev.repeat) return;
  const tasta = TastaApasata(ev);
  tinuta[tasta] = 0;

  if (stare === 'cade') {
    if (tasta === 'stanga') muta(-1, 0);
    if (tasta === 'dreapta') muta(1, 0);
    if (tasta === 'sus') roteste();
    if (tasta === 'jos') coboara(1);
    if (tasta === 'spatiu') tranteste();
    if (tasta === 'p') stare = 'pauza';
    deseneaza();
  } else if (stare === 'pauza') {
    if (tasta === 'p' || tasta === 'spatiu') {
      treciLa('cade');
    }
  } else if (tasta === 'spatiu') {
    // {{notAtOnce}}
    if (stare === 'gata' && cadre > 40) jocNou();
    else if (stare !== 'asteapta') return;
    piesaNoua();
  }
}

// {{slide}}
function aluneca(tasta, dx) {
  const timp = tinuta[tasta];
  if (timp >= 10 && timp % 2 === 0 && muta(dx, 0)) {
    deseneaza();
  }
}

// {{loop}}
function cadru() {
  cadre++;
  for (const tasta of TASTE) {
    if (!TastaTinuta(tasta)) tinuta[tasta] = 0;
    else tinuta[tasta]++;
  }
  if (stare === 'cade') {
    aluneca('stanga', -1);
    aluneca('dreapta', 1);
    cade();
  } else if (stare === 'sterge' && cadre >= 12) {
    stergeLiniile();
  }
}

Ecran(75, 85);
jocNou();
treciLa('asteapta');
AscultaTaste(laTasta);
Animeaza(cadru, 20);

// {{challenge}}

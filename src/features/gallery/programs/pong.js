// {{intro}}

const LATIME = 64;
const INALTIME = 48;
const PALETA = 10; // {{paddleHeight}}
const PUNCTE = 5; // {{toWin}}

// {{speeds}}
const VITEZA_JUCATOR = 1;
const VITEZA_CALCULATOR = 0.3;
const VITEZA_LA_INCEPUT = 0.55;
const VITEZA_MAXIMA = 1.5;

const LITERE = { sus: '{{upKey}}', jos: 's' };
const SAGETI = { sus: 'sus', jos: 'jos' };
const ONLINE = NumarJucatori() === 2;

// {{centres}}
const stanga = { x: 4, culoare: TURCOAZ };
const dreapta = { x: 62, culoare: PORTOCALIU };
let minge;

// {{state}}
let stare;
let pauza = false;
let cadre = 0; // {{frames}}
let jucatori = NumarJucatori();
let lovituri; // {{hits}}
let record = Aminteste('record', 0);
let greseala = 0; // {{aim}}

// ----- {{rules}} -----

function intre(minim, numar, maxim) {
  return Math.max(minim, Math.min(numar, maxim));
}

function mutaPaleta(paleta, pas) {
  const jos = 1 + PALETA / 2;
  const sus = 1 + INALTIME - PALETA / 2;
  paleta.y = intre(jos, paleta.y + pas, sus);
}

// {{bounce}}
function loveste(paleta, sens) {
  const loc = (minge.y - paleta.y) / (PALETA / 2 + 1);
  const vine = minge.vx * sens < 0;
  const aproape = Math.abs(minge.x - paleta.x) <= 2;
  if (!vine || !aproape || Math.abs(loc) > 1) return;

  const viteza = Math.min(Math.abs(minge.vx) * 1.07, VITEZA_MAXIMA);
  minge.vx = sens * viteza;
  minge.vy = loc * viteza;
  greseala = Aleator(-4, 4);
  lovituri++;
  if (lovituri > record) {
    record = lovituri;
    Pastreaza('record', record);
  }
  Sunet(sens > 0 ? 'mi5' : 'do5', 50);
}

function mutaMingea() {
  minge.x += minge.vx;
  minge.y += minge.vy;
  if (minge.y < 2 || minge.y > INALTIME) {
    minge.y = intre(2, minge.y, INALTIME);
    minge.vy = -minge.vy;
    Sunet('sol', 30);
  }
  loveste(stanga, 1);
  loveste(dreapta, -1);
  if (minge.x < 1) punct(dreapta);
  else if (minge.x > LATIME + 1) punct(stanga);
}

// {{point}}
function punct(paleta) {
  Sunet('la3', 250);
  paleta.scor++;
  if (paleta.scor < PUNCTE) {
    serveste(paleta === stanga ? 1 : -1);
    return;
  }
  if (jucatori === 1 && paleta === dreapta) {
    Melodie('- - sol mi do sol3', 150);
  } else {
    Melodie('- - do5 mi5 sol5 do6', 150);
  }
  treciLa('gata');
}

function serveste(sens) {
  minge = {
    x: 1 + LATIME / 2,
    y: 1 + INALTIME / 2,
    vx: sens * VITEZA_LA_INCEPUT,
    vy: Aleator(-15, 15) / 100,
  };
  lovituri = 0;
  treciLa('serveste');
}

function treciLa(stareNoua) {
  stare = stareNoua;
  cadre = 0;
}

function seJoaca() {
  return stare === 'serveste' || stare === 'merge';
}

function jocNou() {
  for (const paleta of [stanga, dreapta]) {
    paleta.y = 1 + INALTIME / 2;
    paleta.scor = 0;
  }
  serveste(-1);
}

// {{computer}}
function pasulCalculatorului() {
  let tinta = 1 + INALTIME / 2;
  if (minge.vx > 0) tinta = minge.y + greseala;
  const viteza = VITEZA_CALCULATOR + stanga.scor / 20;
  return intre(-viteza, tinta - dreapta.y, viteza);
}

// ----- {{drawing}} -----

// {{rounding}}
function bloc(loc, inaltime, culoare) {
  const x = Math.round(loc.x - 1);
  const y = Math.round(loc.y - inaltime / 2);
  AprindeDreptunghi(x, y, 2, inaltime, culoare);
}

// {{centred}}
function laMijloc(y, text, culoare) {
  const latime = AprindeText(1, -20, text);
  const x = 1 + Math.floor((LATIME - latime) / 2);
  AprindeText(x, y, text, culoare);
}

// {{noWords}}
const RECORD = ONLINE ? '↑ ' : '{{best}} ';

function deseneazaMeniul() {
  laMijloc(38, '{{title}}', GALBEN);
  if (!ONLINE) {
    laMijloc(25, '{{one}}', jucatori === 1 ? ALB : GRI);
    laMijloc(15, '{{two}}', jucatori === 2 ? ALB : GRI);
    AprindeText(5, jucatori === 1 ? 25 : 15, '→', GALBEN);
  }
  laMijloc(3, RECORD + record, TURCOAZ);
  Mesaj(ONLINE ? '{{start}}' : '{{choose}} {{start}}');
}

function deseneazaFileul() {
  for (let y = 2; y < INALTIME; y += 4) {
    AprindeDreptunghi(32, y, 2, 2, GRI);
  }
}

function deseneazaJocul() {
  AprindeText(24, 41, stanga.scor, stanga.culoare);
  AprindeText(39, 41, dreapta.scor, dreapta.culoare);
  bloc(stanga, PALETA, stanga.culoare);
  bloc(dreapta, PALETA, dreapta.culoare);
  if (stare === 'gata') return;
  if (!pauza) deseneazaFileul();
  bloc(minge, 2, GALBEN);
}

function deseneazaSfarsitul() {
  const primul = stanga.scor > dreapta.scor;
  const culoare = primul ? TURCOAZ : PORTOCALIU;
  let text = primul ? '{{leftWins}}' : '{{rightWins}}';
  if (jucatori === 1) {
    text = primul ? '{{youWin}}' : '{{youLose}}';
  }
  const sageata = primul ? '← ← ←' : '→ → →';
  laMijloc(24, ONLINE ? sageata : text, culoare);
  laMijloc(3, RECORD + record, GRI);
  Mesaj(text + ' {{again}}');
}

function deseneaza() {
  AprindeDreptunghi(1, 1, LATIME, INALTIME, NEGRU);
  if (stare === 'meniu') deseneazaMeniul();
  else deseneazaJocul();
  if (stare === 'gata') deseneazaSfarsitul();
  if (pauza) {
    laMijloc(30, '{{paused}}', ALB);
    Mesaj('{{resume}}');
  }
  if (pauza || !seJoaca()) return;

  let taste = '{{ownKeys}}';
  if (ONLINE) taste = '{{onlineKeys}}';
  else if (jucatori === 2) taste = '{{sharedKeys}}';
  const scor = stanga.scor + ' – ' + dreapta.scor;
  Mesaj(scor + ' · ' + taste + ' · {{pauseKey}}');
}

// ----- {{playing}} -----

function pasul(taste, jucator) {
  let pas = 0;
  if (TastaTinuta(taste.sus, jucator)) pas++;
  if (TastaTinuta(taste.jos, jucator)) pas--;
  return pas * VITEZA_JUCATOR;
}

// {{anyKeys}}
function pasulLui(jucator) {
  return pasul(LITERE, jucator) || pasul(SAGETI, jucator);
}

function mutaPaletele() {
  if (jucatori === 1) {
    mutaPaleta(stanga, pasulLui(1));
    mutaPaleta(dreapta, pasulCalculatorului());
  } else if (ONLINE) {
    mutaPaleta(stanga, pasulLui(1));
    mutaPaleta(dreapta, pasulLui(2));
  } else {
    mutaPaleta(stanga, pasul(LITERE, 1));
    mutaPaleta(dreapta, pasul(SAGETI, 1));
  }
}

function laTasta(ev) {
  const tasta = TastaApasata(ev);
  if (stare === 'meniu' && !ONLINE) {
    if (tasta === 'sus' || tasta === '{{upKey}}') jucatori = 1;
    if (tasta === 'jos' || tasta === 's') jucatori = 2;
  }
  if (tasta === 'p' && seJoaca()) {
    pauza = !pauza;
    deseneaza();
  }
  if (tasta !== 'spatiu') return;
  pauza = false;
  if (stare === 'meniu') jocNou();
  if (stare === 'gata') treciLa('meniu');
}

// {{loop}}
function cadru() {
  if (pauza) return;
  cadre++;
  if (seJoaca()) mutaPaletele();
  if (stare === 'merge') mutaMingea();
  if (stare === 'serveste' && cadre >= 50) {
    treciLa('merge');
  }
  deseneaza();
}

Ecran(LATIME, INALTIME);
treciLa('meniu');
deseneaza();
AscultaTaste(laTasta);
Animeaza(cadru, 20);

// {{challenge}}

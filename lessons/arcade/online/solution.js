const stanga = { x: 2, y: 8, culoare: ALBASTRU, sus: 'w', jos: 's', scor: 0, jucator: 1 };
const dreapta = { x: 31, y: 8, culoare: ROSU, sus: 'sus', jos: 'jos', scor: 0, jucator: NumarJucatori() };
const minge = { x: 16, y: 10, vx: 0.75, vy: 0.4 };

function DeseneazaPaleta(paleta) {
  AprindeDreptunghi(paleta.x, paleta.y, 1, 5, paleta.culoare);
}

function Deseneaza() {
  StingeTot();
  AprindeText(10, 15, stanga.scor, GRI);
  AprindeText(20, 15, dreapta.scor, GRI);
  DeseneazaPaleta(stanga);
  DeseneazaPaleta(dreapta);
  AprindeDreptunghi(Math.round(minge.x), Math.round(minge.y), 1, 1, NEGRU);
}

function MutaPaleta(paleta) {
  if (TastaTinuta(paleta.sus, paleta.jucator) && paleta.y < 16) {
    paleta.y = paleta.y + 1;
  }
  if (TastaTinuta(paleta.jos, paleta.jucator) && paleta.y > 1) {
    paleta.y = paleta.y - 1;
  }
}

// {{touchJob}}
function Atinge(paleta) {
  const y = Math.round(minge.y);
  return Math.abs(minge.x - paleta.x) <= 1 && y >= paleta.y && y <= paleta.y + 4;
}

// {{pointJob}}
function Punct(paleta, vx) {
  paleta.scor = paleta.scor + 1;
  minge.x = 16;
  minge.y = 10;
  minge.vx = vx;
  Sunet('do3', 300);
}

function MutaMingea() {
  minge.x = minge.x + minge.vx;
  minge.y = minge.y + minge.vy;
  if (minge.y >= 20 || minge.y <= 1) {
    minge.vy = -minge.vy;
  }
  if ((minge.vx < 0 && Atinge(stanga)) || (minge.vx > 0 && Atinge(dreapta))) {
    minge.vx = -minge.vx;
    Sunet('la', 50);
    if (Math.abs(minge.vx) < 1.4) {
      minge.vx = minge.vx * 1.1;
    }
  }
  if (minge.x > 32) {
    Punct(stanga, -0.75);
  } else if (minge.x < 1) {
    Punct(dreapta, 0.75);
  }
}

// {{frameJob}}
function Pas() {
  MutaPaleta(stanga);
  MutaPaleta(dreapta);
  MutaMingea();
  Deseneaza();
}

Mesaj('{{whoPlays}}');
Ecran(32, 20);
Deseneaza();
Animeaza(Pas, 50);

const stanga = { x: 2, y: 8, culoare: ALBASTRU, sus: 'w', jos: 's' };
const dreapta = { x: 31, y: 8, culoare: ROSU, sus: 'sus', jos: 'jos' };
const minge = { x: 16, y: 10, vx: 0.75, vy: 0.4 };

function DeseneazaPaleta(paleta) {
  AprindeDreptunghi(paleta.x, paleta.y, 1, 5, paleta.culoare);
}

function Deseneaza() {
  StingeTot();
  DeseneazaPaleta(stanga);
  DeseneazaPaleta(dreapta);
  AprindeDreptunghi(Math.round(minge.x), Math.round(minge.y), 1, 1, NEGRU);
}

function MutaPaleta(paleta) {
  if (TastaTinuta(paleta.sus) && paleta.y < 16) {
    paleta.y = paleta.y + 1;
  }
  if (TastaTinuta(paleta.jos) && paleta.y > 1) {
    paleta.y = paleta.y - 1;
  }
}

function MutaMingea() {
  minge.x = minge.x + minge.vx;
  minge.y = minge.y + minge.vy;
  if (minge.y >= 20 || minge.y <= 1) {
    minge.vy = -minge.vy;
  }
  if (minge.x >= 32 || minge.x <= 1) {
    minge.vx = -minge.vx;
  }
}

// {{frameJob}}
function Pas() {
  MutaPaleta(stanga);
  MutaPaleta(dreapta);
  MutaMingea();
  Deseneaza();
}

Ecran(32, 20);
Deseneaza();
Animeaza(Pas, 50);

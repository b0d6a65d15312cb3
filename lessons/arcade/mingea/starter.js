const stanga = { x: 2, y: 8, culoare: ALBASTRU, sus: 'w', jos: 's' };
const dreapta = { x: 31, y: 8, culoare: ROSU, sus: 'sus', jos: 'jos' };
// {{todo}}

function DeseneazaPaleta(paleta) {
  AprindeDreptunghi(paleta.x, paleta.y, 1, 5, paleta.culoare);
}

function Deseneaza() {
  StingeTot();
  DeseneazaPaleta(stanga);
  DeseneazaPaleta(dreapta);
}

function MutaPaleta(paleta) {
  if (TastaTinuta(paleta.sus) && paleta.y < 16) {
    paleta.y = paleta.y + 1;
  }
  if (TastaTinuta(paleta.jos) && paleta.y > 1) {
    paleta.y = paleta.y - 1;
  }
}

// {{frameJob}}
function Pas() {
  MutaPaleta(stanga);
  MutaPaleta(dreapta);
  Deseneaza();
}

Ecran(32, 20);
Deseneaza();
Animeaza(Pas, 50);

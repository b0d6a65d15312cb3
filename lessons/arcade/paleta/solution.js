// {{paddleMeaning}}
let paletaY = 8;

function Deseneaza() {
  StingeTot();
  AprindeDreptunghi(2, paletaY, 1, 5, ALBASTRU);
}

// {{frameJob}}
function Pas() {
  if (TastaTinuta('w') && paletaY < 16) {
    paletaY = paletaY + 1;
  }
  if (TastaTinuta('s') && paletaY > 1) {
    paletaY = paletaY - 1;
  }
  Deseneaza();
}

Ecran(32, 20);
Deseneaza();
Animeaza(Pas, 50);

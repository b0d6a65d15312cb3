// {{paddleMeaning}}
let paletaY = 8;

function Deseneaza() {
  StingeTot();
  AprindeDreptunghi(2, paletaY, 1, 5, ALBASTRU);
}

// {{frameJob}}
function Pas() {
  // {{todo}}
  Deseneaza();
}

Ecran(32, 20);
Deseneaza();
Animeaza(Pas, 50);

const MUTARI = [1, 3, 4];

function PoateCastiga(bete) {
  if (bete === 0) return false;
  for (let i = 0; i < MUTARI.length; i++) {
    const luate = MUTARI[i];
    if (luate <= bete && !PoateCastiga(bete - luate)) return true;
  }
  return false;
}

Scrie(PoateCastiga(5));

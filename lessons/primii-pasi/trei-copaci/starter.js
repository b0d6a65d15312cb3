function Copac(x, culoare) {
  Aprinde(x, 1, MARO);
  Aprinde(2, 2, MARO);
  Aprinde(x, 3, VERDE);
}

Copac(2, VERDE);
Copac(5, GALBEN);
Copac(8, ROSU);

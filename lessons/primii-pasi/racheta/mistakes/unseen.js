for (let y = 1; y <= 10; y++) {
  Aprinde(5, y, PORTOCALIU);
  Stinge(5, y);
  Pauza(300);
}

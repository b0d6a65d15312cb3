for (let y = 1; y <= 10; y++) {
  Aprinde(5, y, PORTOCALIU);
  Pauza(300);
  Stinge(5, y);
}

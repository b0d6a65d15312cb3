let albastru = 8;
let rosu = 8;
let puncteAlbastru = 0;
let puncteRosu = 0;
let x = 16;
let y = 10;
let vx = 0.75;
let vy = 0.4;

Ecran(32, 20);
while (true) {
  if (TastaTinuta('w') && albastru + 4 < 20) albastru++;
  if (TastaTinuta('s') && albastru > 1) albastru--;
  if (TastaTinuta('sus') && rosu + 4 < 20) rosu++;
  if (TastaTinuta('jos') && rosu > 1) rosu--;
  x += vx;
  y += vy;
  if (y > 20) vy = -0.4;
  if (y < 1) vy = 0.4;
  const laAlbastru = vx < 0 && x <= 3 && x >= 1 && y > albastru - 1 && y < albastru + 5;
  const laRosu = vx > 0 && x >= 30 && x <= 32 && y > rosu - 1 && y < rosu + 5;
  if (laAlbastru || laRosu) {
    vx = Math.abs(vx) < 1.4 ? vx * -1.1 : -vx;
  }
  if (x < 0 || x > 33) {
    if (x < 0) puncteRosu++;
    else puncteAlbastru++;
    x = 16;
    y = 10;
    vx = Aleator(0, 1) == 0 ? 0.75 : -0.75;
    Pauza(500);
  }
  StingeTot();
  AprindeText(10, 15, puncteAlbastru, GRI);
  AprindeText(20, 15, puncteRosu, GRI);
  AprindeDreptunghi(2, albastru, 1, 5, ALBASTRU);
  AprindeDreptunghi(31, rosu, 1, 5, ROSU);
  AprindeDreptunghi(Math.round(x), Math.round(y), 1, 1, NEGRU);
  Pauza(50);
}

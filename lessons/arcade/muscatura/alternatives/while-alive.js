let sarpe = [{ x: 2, y: 5 }];
let mar = { x: 7, y: 8 };
let directie = 'd';
let mere = 0;
let traieste = true;

function Afiseaza() {
  StingeTot();
  for (const bucata of sarpe) Aprinde(bucata.x, bucata.y, VERDE);
  Aprinde(mar.x, mar.y, ROSU);
}

AscultaTaste(function (ev) {
  if (['w', 'a', 's', 'd'].includes(TastaApasata(ev))) directie = TastaApasata(ev);
});

while (traieste) {
  Afiseaza();
  Pauza(200);
  const cap = { x: sarpe[0].x, y: sarpe[0].y };
  if (directie == 'w') cap.y = cap.y == 10 ? 1 : cap.y + 1;
  if (directie == 's') cap.y = cap.y == 1 ? 10 : cap.y - 1;
  if (directie == 'd') cap.x = cap.x == 10 ? 1 : cap.x + 1;
  if (directie == 'a') cap.x = cap.x == 1 ? 10 : cap.x - 1;
  for (const bucata of sarpe) {
    if (bucata.x == cap.x && bucata.y == cap.y) traieste = false;
  }
  if (cap.x == mar.x && cap.y == mar.y) {
    mere++;
    mar = { x: Aleator(1, 10), y: Aleator(1, 10) };
  }
  sarpe = [cap].concat(sarpe).slice(0, 3 + mere);
}
AscultaTaste();
Mesaj('{{gameOver}}');

function LaTasta(ev) {
  let x = 0;
  if (TastaApasata(ev) === 'dreapta' && x < 10) {
    x = x + 1;
    Aprinde(x, 5, VERDE);
  }
}

AscultaTaste(LaTasta);

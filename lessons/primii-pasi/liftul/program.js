let etaj = 4;

function LaTasta(ev) {
  const tasta = TastaApasata(ev);
  if (tasta === 'sus' && etaj < 6) {
    etaj = etaj + 1;
  }
  if (tasta === 'jos' && etaj > 1) {
    etaj = etaj - 1;
  }
  StingeTot();
  Aprinde(5, etaj, VIOLET);
}

AscultaTaste(LaTasta);

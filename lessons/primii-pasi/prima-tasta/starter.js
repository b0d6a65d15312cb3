// {{face}}
AprindeDreptunghi(2, 2, 8, 7, VERDE);
AprindeDreptunghi(4, 3, 4, 1, ROSU);
Aprinde(3, 9, VIOLET);
Aprinde(8, 9, VIOLET);
Aprinde(3, 6);
Aprinde(4, 6, GALBEN);
Aprinde(7, 6);
Aprinde(8, 6, GALBEN);

function LaTasta(ev) {
  // {{eyes}}
  AprindeDreptunghi(3, 6, 2, 1, GALBEN);
  AprindeDreptunghi(7, 6, 2, 1, GALBEN);

  if (TastaApasata(ev) === 'stanga') {
    Aprinde(3, 6);
    Aprinde(7, 6);
  }

  if (TastaApasata(ev) === 'dreapta') {
    // {{here}}
  }
}

AscultaTaste(LaTasta);

Aprinde(4, 6, ALBASTRU);
Aprinde(4, 7, ALBASTRU);
Aprinde(5, 6, GALBEN);
Aprinde(5, 7, GALBEN);
Aprinde(6, 6, ROSU);
Aprinde(6, 7, ROSU);

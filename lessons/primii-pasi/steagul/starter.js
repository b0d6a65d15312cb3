Aprinde(4, 6, ALBASTRU);
Aprinde(7, 4, ALBASTRU);
Aprinde(5, 6);
Aprinde(5, 7, GALBEN);
Aprinde(6, 6, ROSU);
Aprinde(6, 7, ROSU);

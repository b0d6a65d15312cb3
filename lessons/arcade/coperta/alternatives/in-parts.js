AprindeImagine(2, 5, ['...G...', '..GGG..', 'GGGGGGG', '..GGG..', '.GG.GG.']);
AprindeLinie(3, 1, 7, 1, ALBASTRU);
Aprinde(3, 2, ALBASTRU);
Aprinde(7, 2, ALBASTRU);

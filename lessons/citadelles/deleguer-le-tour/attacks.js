judgeAttacks('Évêque', 2);

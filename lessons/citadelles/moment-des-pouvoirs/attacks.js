judgeAttacks('Marchand', 3);
judgeAttacks('Condottiere', 2);

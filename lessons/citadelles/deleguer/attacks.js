judgeAttacks('Marchand', 3);
judgeAttacks('Architecte', 2);
judgeAttacks('Condottiere', 2);

if (check.case === 1) judgeGame(4, RIGHT);
else judgeGame(2, LEFT);

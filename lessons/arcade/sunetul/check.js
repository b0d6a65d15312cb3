// By the eighth hit the ball has stopped speeding up.
if (check.case === 1) judgeGame(10, RIGHT);
else judgeGame(2, LEFT);

judgeZeros();
playRally(4);
let next = RIGHT;
for (const loser of [RIGHT, LEFT]) next = judgePoint(playUntilMiss(next, loser));

judgeSlant();
for (const paddle of check.case > 2 ? [RIGHT, LEFT] : [RIGHT]) {
  if (!play(paddle, MIDDLE).isHit) check.fail('through', { x: paddle.x });
}
const loser = check.case > 2 ? RIGHT : LEFT;
playUntilMiss(loser, loser, check.case % 2 === 1 ? UNDER : OVER);

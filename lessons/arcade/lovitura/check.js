judgeSlant();
for (const paddle of check.case > 2 ? [RIGHT, LEFT] : [RIGHT]) {
  if (!play(paddle, MIDDLE).isHit) check.fail('through', { x: paddle.x });
}
const loser = check.case > 2 ? RIGHT : LEFT;
playUntilMiss(loser, loser, check.case % 2 === 1 ? UNDER : OVER);

// The screen cannot show what happens at a paddle's very ends, so an answer with the task's names is asked.
function touchesAt(height) {
  Object.assign(minge, { x: stanga.x + 0.5, y: stanga.y + height, vx: -0.75 });
  return Atinge(stanga);
}

const hasNames = typeof Atinge === 'function' && typeof minge === 'object' && typeof stanga === 'object';
if (hasNames && Atinge.length === 1 && touchesAt(MIDDLE) && !(touchesAt(0) && touchesAt(4))) check.fail('ends');

// The same text for the same shape, wherever it stands.
function shapeOf(points) {
  return points.map(({ x, y }) => `${x - points[0].x},${y - points[0].y}`).join(' ');
}

const start = check.screen();
const digits = [...'0123456789'].map((digit) => {
  StingeTot();
  AprindeText(1, 1, digit, GRI);
  return shapeOf(pointsOf(check.screen(), '+'));
});
AprindeImagine(1, 1, start);

function scoreIn(rows) {
  const grey = pointsOf(rows, '+');
  const halves = [grey.filter(({ x }) => x <= 16), grey.filter(({ x }) => x > 16)];
  return halves.map((half) => '0123456789'[digits.indexOf(shapeOf(half))] ?? '?').join(' : ');
}

// The ball may hide a part of a digit, so one good look is enough.
function judgeScore(screens, wanted, failure) {
  const shown = screens.map(scoreIn);
  if (!shown.includes(wanted)) check.fail(failure, { wanted, shown: shown.at(-1) });
}

// The screens from the ball's return until it has clearly set off.
function watchServe() {
  const screens = [];
  for (let frame = 0; frame < 80; frame++) {
    const rows = frames(1);
    const ball = ballIn(rows);
    if (!ball || Math.abs(ball.x - 16) > 8) continue;
    screens.push(rows);
    const moved = ball.x - ballIn(screens[0]).x;
    if (Math.abs(moved) >= 2) return { screens, next: moved > 0 ? RIGHT : LEFT };
  }
  return check.fail('noServe');
}

judgeScore([start, frames(1), frames(1)], '0 : 0', 'noZeros');
const score = [0, 0];
let next = RIGHT;
for (const loser of [RIGHT, LEFT]) {
  score[playUntilMiss(next, loser).paddle === RIGHT ? 0 : 1]++;
  const serve = watchServe();
  judgeScore(serve.screens, score.join(' : '), 'score');
  next = serve.next;
}

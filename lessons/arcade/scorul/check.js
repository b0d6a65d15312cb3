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

// A digit may hide the ball for a few frames.
function judgeServe(screens) {
  if (Math.abs(ballIn(screens[0]).y - 10) > 2) check.fail('noServe');
  const from = ballIn(screens.at(-1));
  frames(7);
  for (let count = 8; count < 14; count++) {
    const to = ballIn(frames(1));
    if (!to) continue;
    if (Math.abs(Math.abs(to.x - from.x) - 0.75 * count) > 1) check.fail('serveSpeed');
    return;
  }
  check.fail('noBall');
}

judgeScore([start, frames(1), frames(1)], '0 : 0', 'noZeros');
// After these hits the ball is clearly faster than a new one.
for (const paddle of [RIGHT, LEFT, RIGHT, LEFT]) {
  if (!play(paddle, MIDDLE).isHit) check.fail('through', { x: paddle.x });
}
const score = [0, 0];
let next = RIGHT;
for (const loser of [RIGHT, LEFT]) {
  score[playUntilMiss(next, loser).paddle === RIGHT ? 0 : 1]++;
  const serve = watchServe();
  judgeScore(serve.screens, score.join(' : '), 'score');
  judgeServe(serve.screens);
  next = serve.next;
}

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

function judgeZeros() {
  judgeScore([start, frames(1), frames(1)], '0 : 0', 'noZeros');
}

const score = [0, 0];

// Judges what follows a miss, and returns the paddle that the new ball flies towards.
function judgePoint(miss) {
  score[miss.paddle === RIGHT ? 0 : 1]++;
  const serve = watchServe();
  judgeScore(serve.screens, score.join(' : '), 'score');
  judgeServe(serve.screens);
  return serve.next;
}

// Returns the first ball an even number of times. After four, it is clearly faster than a new one.
function playRally(hits, afterHit = () => {}) {
  const lengths = [];
  for (let count = 0; count < hits; count++) {
    const trip = play(count % 2 === 0 ? RIGHT : LEFT, MIDDLE);
    if (!trip.isHit) check.fail('through', { x: trip.paddle.x });
    afterHit(trip);
    lengths.push(trip.frames);
    if (count === 3 && trip.frames > lengths[1] - 3) check.fail('sameSpeed');
  }
}

let held;

// The keys that bring a paddle nearer to a height.
function steer(rows, paddle, bottom) {
  const gap = bottom - bottomOf(rows, paddle);
  const old = held;
  held = gap === 0 ? undefined : gap > 0 ? paddle.up : paddle.down;
  return held === old ? '' : (old ? `<-${old}>` : '') + (held ? `<+${held}>` : '');
}

function otherThan(paddle) {
  return paddle === LEFT ? RIGHT : LEFT;
}

function judgeSlant() {
  const [first, later] = [ballIn(frames(1)), ballIn(frames(4))];
  if (!first || !later) check.fail('noBall');
  if (later.y <= first.y) check.fail('wrongStart');
}

// Follows the ball until it turns back or is gone. `height` is where it passed the paddle, from its bottom.
function follow(paddle, aim) {
  let rows = check.screen();
  let last = ballIn(rows);
  if (!last) check.fail('noBall');
  const trip = { paddle, frames: 0 };
  let nearest = Infinity;
  for (let unseen = 0; trip.frames < 150; ) {
    // Far from the paddle, every third frame is enough.
    const count = unseen === 0 && Math.abs(paddle.x - last.x) > 12 ? 3 : 1;
    rows = frames(count, steer(rows, paddle, last.y - aim));
    trip.frames += count;
    const ball = ballIn(rows);
    unseen = ball ? 0 : unseen + 1;
    const isGone = unseen > 5 || (ball && Math.abs(ball.x - last.x) > 10);
    const gap = ball && (paddle.x - ball.x) * paddle.direction;
    if (isGone || (ball && gap >= nearest + 2)) {
      if (nearest > 4) check.fail('midField');
      return { ...trip, isHit: !isGone };
    }
    if (!ball) continue;
    if (gap <= 6) trip.soundsBefore ??= check.sounds().length;
    if (gap < nearest && (gap >= 1 || nearest > 2)) trip.height = ball.y - bottomOf(rows, paddle);
    nearest = Math.min(nearest, gap);
    last = ball;
  }
  return check.fail('stuck');
}

// A ball near a paddle's tip may go either way.
function play(paddle, aim) {
  const trip = follow(paddle, aim);
  if (!trip.isHit && trip.height >= 1 && trip.height <= 3) check.fail('through', { x: paddle.x });
  if (trip.isHit && (trip.height <= -3 || trip.height >= 7)) check.fail('noMiss');
  return trip;
}

// Plays on, from a ball that flies towards `next`, until `loser` has missed it.
function playUntilMiss(next, loser, aim) {
  for (let count = 0; count < 12; count++, next = otherThan(next)) {
    const height = aim ?? (count % 4 < 2 ? UNDER : OVER);
    const trip = play(next, next === loser ? height : MIDDLE);
    if (!trip.isHit) return trip;
  }
  return check.fail('noMiss');
}

// Plays Pong by looking at the screen, so the answer's names do not matter.
const LEFT = { sign: 'A', x: 2, up: 'w', down: 's', direction: -1 };
const RIGHT = { sign: 'R', x: 31, up: 'sus', down: 'jos', direction: 1 };
const HIGHEST = 16;
// Where the ball passes, counted up from the bottom of the paddle.
const MIDDLE = 2;
const OVER = 9;
const UNDER = -5;

// From here on the screen is read halfway between two frames.
check.press('<wait 25>');

function frames(count, keys = '') {
  check.press(`${keys}<wait ${50 * count}>`);
  return check.screen();
}

// The ball may cover one point of a paddle.
function bottomOf(rows, paddle) {
  const bottom = pointAt(rows, rows.join('').lastIndexOf(paddle.sign));
  if (bottom?.x !== paddle.x) check.fail('noPaddle', { x: paddle.x });
  return bottom.y;
}

function ballIn(rows) {
  return pointAt(rows, rows.join('').indexOf('#'));
}

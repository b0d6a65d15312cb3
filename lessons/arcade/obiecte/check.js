for (const [paddle, other] of [
  [LEFT, RIGHT],
  [RIGHT, LEFT],
]) {
  const before = bottomOf(frames(1), other);
  judgePaddle(paddle);
  if (bottomOf(check.screen(), other) !== before) check.fail('both');
}
const rows = frames(3, '<+w><+sus>');
if (bottomOf(rows, LEFT) !== 4 || bottomOf(rows, RIGHT) !== 4) check.fail('together');

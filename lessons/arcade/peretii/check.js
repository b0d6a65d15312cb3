const seen = [ballIn(frames(1))];
if (!seen[0]) check.fail('noBall');
for (let frame = 0, unseen = 0; frame < 110; frame++) {
  const ball = ballIn(frames(1));
  const { x, y } = seen.at(-1);
  unseen = ball ? 0 : unseen + 1;
  if (unseen > 8) {
    if (x >= 32 || x <= 1) check.fail('side', { x });
    check.fail(y > 10 ? 'top' : 'bottom');
  }
  if (!ball) continue;
  if (Math.abs(ball.x - x) > 6 || Math.abs(ball.y - y) > 6) check.fail('jumps');
  seen.push(ball);
}
if (seen[8].x <= seen[0].x || seen[8].y <= seen[0].y) check.fail('wrongStart');
const edges = [({ x }) => x >= 30, ({ x }) => x <= 3, ({ y }) => y >= 19, ({ y }) => y <= 2];
if (!edges.every((isNear) => seen.some(isNear)) || seen.at(-1).y <= 3) check.fail('early');

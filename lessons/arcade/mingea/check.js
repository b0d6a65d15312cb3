for (let frame = 1; frame <= 16; frame++) {
  const [ball, another] = pointsOf(frames(1), '#');
  if (!ball) check.fail('noBall');
  if (another) check.fail('many');
  const x = 16 + 0.75 * frame;
  const y = 10 + 0.4 * frame;
  // Room for any way of rounding, and for drawing before moving.
  if (Math.abs(ball.x - x) > 1.5 || Math.abs(ball.y - y) > 1.5) {
    check.fail('place', { frame, ...ball, wantedX: Math.round(x), wantedY: Math.round(y) });
  }
}

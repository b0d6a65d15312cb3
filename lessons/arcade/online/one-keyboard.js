if (check.case === 1) {
  for (const paddle of [LEFT, RIGHT]) {
    if (!obeys(paddle, '')) check.fail('deaf', { x: paddle.x });
  }
} else {
  // The ball has not reached a paddle yet, so it hides none of their points.
  const rows = frames(11, check.case === 2 ? '<+w><+jos>' : '<+s><+sus>');
  if ([LEFT, RIGHT].some(({ sign }) => pointsOf(rows, sign).length < 5)) check.fail('offScreen');
}

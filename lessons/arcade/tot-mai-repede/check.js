judgeSlant();
for (let count = 0; count < 16; count++) {
  const trip = play(count % 2 === 0 ? RIGHT : LEFT, MIDDLE);
  if (!trip.isHit) check.fail('through', { x: trip.paddle.x });
  // Crossing the court takes about 33 frames after one hit, 21 after six, and 19 at the limit.
  if (count === 1 && trip.frames <= 24) check.fail('tooSoon');
  if (count === 6 && trip.frames > 24) check.fail('sameSpeed');
  if (count > 0 && trip.frames <= 15) check.fail('tooFast');
}

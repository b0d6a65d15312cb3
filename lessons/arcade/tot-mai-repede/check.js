judgeSlant();
const lengths = [];
for (let count = 0; count < 14; count++) {
  const trip = play(count % 2 === 0 ? RIGHT : LEFT, MIDDLE);
  if (!trip.isHit) check.fail('through', { x: trip.paddle.x });
  lengths.push(trip.frames);
  // The first trip crosses only half of the court.
  if (count === 6 && trip.frames > lengths[1] - 4) check.fail('sameSpeed');
  if (count > 0 && trip.frames <= 14) check.fail('tooFast');
}

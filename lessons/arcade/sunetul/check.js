function notesOf({ soundsBefore }) {
  return check.sounds().slice(soundsBefore).map(({ hz }) => hz);
}

const hits = [RIGHT, LEFT].map((paddle) => {
  const before = check.sounds().length;
  const trip = play(paddle, MIDDLE);
  if (trip.soundsBefore - before > 8) check.fail('noisy');
  if (notesOf(trip).length === 0) check.fail('silentHit', { x: paddle.x });
  return notesOf(trip);
});
const miss = playUntilMiss(RIGHT, check.case === 1 ? RIGHT : LEFT);
frames(6);
if (notesOf(miss).length === 0) check.fail('silentPoint');
if (notesOf(miss).every((note) => hits.every((notes) => notes.includes(note)))) check.fail('sameNote');

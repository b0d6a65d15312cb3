function notesOf({ soundsBefore }) {
  return check.sounds().slice(soundsBefore).map(({ hz }) => hz);
}

// Plays a rally and a point, with their sounds and the score.
function judgeGame(hitCount, loser) {
  judgeZeros();
  const hits = [];
  let before = check.sounds().length;
  playRally(hitCount, (trip) => {
    if (trip.soundsBefore - before > 8) check.fail('noisy');
    const notes = notesOf(trip);
    if (notes.length === 0) check.fail(hits.length < 2 ? 'silentHit' : 'silentLater', { x: trip.paddle.x });
    hits.push(notes);
    before = check.sounds().length;
  });
  const miss = playUntilMiss(RIGHT, loser);
  judgePoint(miss);
  if (notesOf(miss).length === 0) check.fail('silentPoint');
  if (notesOf(miss).every((note) => hits.every((notes) => notes.includes(note)))) check.fail('sameNote');
}

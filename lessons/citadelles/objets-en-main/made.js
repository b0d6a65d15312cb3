if (decks.length === 0) check.fail('missing', { name: 'Pioche' });
if (players.length === 0) check.fail('missing', { name: 'Player' });

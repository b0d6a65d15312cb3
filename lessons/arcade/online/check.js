if (!obeys(LEFT, '1:')) check.fail('deaf', { player: 1 });
if (!obeys(RIGHT, '2:')) check.fail('deaf', { player: 2 });
if (!ignores(RIGHT, '1:')) check.fail('cheats', { player: 1 });
if (!ignores(LEFT, '2:')) check.fail('cheats', { player: 2 });

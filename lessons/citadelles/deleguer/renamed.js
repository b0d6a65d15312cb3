const prepare = ({ a }) => (a.mes_personnages = [Marchand(6, 'Colporteur', 'Commerce')]);
if (richest(everyTurn([], { prepare })).a.trésor !== 3) check.fail('renamed');

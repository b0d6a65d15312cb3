judgeBuilding({ gold: 9, hand: ['Manoir', 'Temple'], most: 1 });
judgeBuilding({ gold: 5, hand: ['Manoir', 'Port', 'Temple'], most: 3 });
judgeBuilding({ gold: 9, hand: ['Temple', 'Temple', 'Port'], most: 3 });
judgeBuilding({ gold: 9, hand: ['Temple', 'Taverne', 'Prison', 'Port'], most: 3 });

const toDecline = (most) => judgeBuilding({ gold: 5, hand: ['Temple'], most });
if (toDecline(3) > toDecline(1)) check.fail('insists');

judgeBuilding({ gold: 3, city: ['Prison', 'Temple'], hand: ['Temple', 'Manoir', 'Port', 'Taverne'], most: 1 });

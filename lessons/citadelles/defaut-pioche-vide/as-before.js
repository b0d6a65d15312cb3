judgeResources(['Port', 'Temple', 'Palais']);
judgeResources(['Port', 'Port']);

judgeResources(['Palais']);

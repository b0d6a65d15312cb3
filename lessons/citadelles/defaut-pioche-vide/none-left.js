judgeResources([]);

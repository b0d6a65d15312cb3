const corp = [2, 3, 4];

corp.push(5);
corp.shift();
corp.push(6);

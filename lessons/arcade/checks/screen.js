// `index` counts along the joined rows, and is -1 for no point.
function pointAt(rows, index) {
  const width = rows[0].length;
  return index < 0 ? undefined : { x: (index % width) + 1, y: rows.length - Math.floor(index / width) };
}

// The points that have a colour sign, from the top row down.
function pointsOf(rows, sign) {
  const signs = rows.join('');
  const points = [];
  for (let index = signs.indexOf(sign); index >= 0; index = signs.indexOf(sign, index + 1)) {
    points.push(pointAt(rows, index));
  }
  return points;
}

function samePoint(first, second) {
  return first.x === second.x && first.y === second.y;
}

function isAmong(points, point) {
  for (let index = 0; index < points.length; index++) {
    if (points[index].x === point.x && points[index].y === point.y) return true;
  }
  return false;
}

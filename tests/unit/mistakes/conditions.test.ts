import { accepts, mends } from './table.ts';

const X = 'let x = Aleator(1, 9), v = [x];\n';

mends('constant-condition', [
  [`${X}if (x === 1 || «→x === »‸2 || «→x === »3) x++;`, '`2` stands alone'],
  [`${X}while (x != 1 && «→x != »‸2) x--;`, '`x != 1 && x != 2`'],
  [`${X}if (Culoare(1, 1) == ROSU || «→Culoare(1, 1) == »‸VERDE) x++;`, '`VERDE`'],
  [`${X}if (x == 1«,→ || x ==» ‸2) x++;`, 'alone'],
  [`${X}let mic = x == 1 || «→x == »‸2;`, 'alone'],
  [`${X}if (x > 1 && ‸5) x++;`, 'two values at a time'],
  [`${X}if (‸«x == (1 || 2)→x == 1 || x == 2») x++;`, 'several values'],
  [`${X}if (‸x > 1, x < 5) x++;`, '`&&`'],
  [`${X}if (‸x < 1 && x > 10) x++;`, 'never true'],
  [`${X}if (‸x == 'a' && x == 'b') x++;`, "`x == 'a' || x == 'b'`"],
  [`${X}if (‸x != 1 || x != 2) x++;`, 'always true'],
  [`${X}if (‸x >= 1 || x <= 10) x++;`, 'always true'],
  [`${X}if (‸v == []) x++;`, '`v.length == 0`'],
  [`${X}if (‸v !== [1, 2]) x++;`, '`v[0] !== 1 || v[1] !== 2`'],
  [`${X}if (‸«x === NaN→Number.isNaN(x)») x++;`, 'never true'],
  [`${X}switch (x) { case ‸1« ||→: case» 2: x++; }`, '`case 1: case 2:`'],
  [`${X}switch (x) { case ‸1«,→: case» 2: x++; }`, 'just one value'],
  [`${X}switch (x) { case ‸x > 2: x++; }`, 'not a condition'],
]);
mends('repeated-test', [
  [`${X}if (x > 1) x++;\nelse if (‸x > 1) x--;`, 'on line 2'],
  [`${X}switch (x) { case 1: break; case ‸1: x++; }`, 'never chosen'],
]);
mends('else-condition', [
  [`${X}if (x > 1) {} else «→if »‸(x < 0) {}`, '`else if`'],
  [`${X}if (x > 1)\n{\n}\nelse «→if »‸(x < 0)\n{\n}`, '`else if`'],
  [`${X}if (x > 1) x++; else «→if »‸(x < 0) x--;`, '`else if`'],
  [`${X}if (x > 1) {} else «→if (»‸x < 0«→)» {}`, 'no condition'],
]);
mends('empty-body', [
  [`${X}if (x > 1)‸«;→»\n{\n}\nelse\n{\n}`, 'ends the `if`'],
  [`${X}if (x > 1) {}‸«;→» else {}`, 'ends the `if`'],
]);
mends('stray-else', [[`${X}if (x) {} else {} ‸else {}`, 'at most one']]);
mends('missing-braces', [
  [`${X}for (const n of v)«→ {»\n  x += n;\n  ‸Scrie(x);«→\n}»\nScrie(0);`, 'belongs to the `for`'],
  [`${X}if (x)\n\tx++;\nelse«→ {»\n\tx--;\n\t‸Scrie(x);«→\n}»`, 'belongs to the `else`'],
  [`${X}if (x)«→ {»\n  x++;\n  ‸Scrie(x);\n«→} »else\n  x--;`, 'belongs to the `if`'],
]);
mends('missing-break', [
  [`${X}switch (x) {\n  ‸case 1:\n    x++;«→\n    break;»\n  default:\n    x--;\n}`, 'runs on'],
]);

accepts([
  `${X}Scrie(x > 1 && 'big', v[3] || 0, x > 1 && x < 2, x <= 1 && x >= 1, x < 1 || x > 5, x != 1 && x != 2);`,
  `${X}Scrie((x > 1 && 'big') || 'small'); while (x-- > 0 || false);`,
  `${X}switch (true) { case x > 1 || x < 0: x++; }`,
  `${X}switch (x) { case 1: case 2: x++; // and on\n case 3: x++; default: break; }`,
  `${X}if (Aleator(0, 1)) x++; else if (Aleator(0, 1)) x--;`,
  `${X}if (x)\nx++;\nx--;\nif (x)\n  x++;\nx--;`,
]);

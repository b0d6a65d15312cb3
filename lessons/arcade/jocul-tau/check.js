// Every round gets the same luck, so that only the keys can make two rounds differ.
const luck = Array.from({ length: 997 }, () => check.random());
let drawn = 0;
Math.random = () => luck[drawn++ % luck.length];
globalThis.Aleator = (min, max) => min + Math.floor(Math.random() * (max - min + 1));

// A round lasts 63 s, which the usual frame lengths divide, so a loop that never stops keeps its beat.
function playRound(turns) {
  drawn = 0;
  check.press('<spatiu>');
  const screens = [];
  for (let turn = 0; turn < 10; turn++) {
    const keys = turns[turn % turns.length];
    check.press(keys.map((key) => `<+${key}>`).join(''));
    for (let look = 0; look < 4; look++) {
      check.press('<wait 100>');
      screens.push(check.screen());
    }
    check.press(keys.map((key) => `<-${key}>`).join(''));
  }
  check.press('<wait 59000>');
  return screens.join();
}

// The first round may still hold numbers that the main program drew.
playRound([[]]);
const idle = playRound([[]]);
const turns = [
  ['a', 'stanga'],
  ['w', 'sus'],
  ['d', 'dreapta'],
  ['s', 'jos'],
];
if (playRound(turns) === idle && playRound(turns.reverse()) === idle) check.fail('deaf');

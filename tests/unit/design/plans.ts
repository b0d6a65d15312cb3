import { readDesign } from '../../../src/steps/design/model/read-design.ts';

/** A design from the fields that matter to a test. */
export const designOf = readDesign;

export const GAME = designOf({
  screens: [{ name: 'Start', rows: ['R.', '.A'] }],
  keys: [
    { key: 'd', does: 'moves right' },
    { key: 'spatiu', does: 'places a piece' },
  ],
  variables: [
    {
      object: 'the board',
      name: 'board',
      meaning: 'the pieces',
      values: '0, 1, 2',
      initial: 'Matrice(3, 3)',
    },
    { name: 'cx', meaning: 'the cursor’s column', initial: '1' },
  ],
  functions: [
    { name: 'Piece', parameters: 'cx, colour', job: 'draws one piece' },
    { name: 'Draw', job: 'draws the game', steps: ['clear the screen', 'Piece(2, ROSU)'] },
    { name: 'Keys', job: 'answers the keys', runs: 'key', steps: ['Draw the game again'] },
  ],
  main: ['Draw'],
});

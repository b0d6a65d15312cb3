import { expect, test } from 'vitest';
import { UndoStack } from '../../../src/platform/undo-stack.ts';

test('typing in one field is undone at once', () => {
  const history = new UndoStack('');
  for (const [text, group] of [
    ['a', 'title'],
    ['ab', 'title'],
    ['abc', 'hint'],
  ])
    history.change(text, group);
  history.undo();
  expect(history.value).toBe('ab');
  history.undo();
  expect(history.value).toBe('');
});

test('a group ends when told to, and a change drops what could be redone', () => {
  const history = new UndoStack('');
  history.change('a', 'stroke');
  history.endGroup();
  history.change('ab', 'stroke');
  expect([history.undo(), history.value, history.redo(), history.value]).toEqual([true, 'a', true, 'ab']);
  history.undo();
  history.change('ac', 'stroke');
  expect([history.redo(), history.undo(), history.value]).toEqual([false, true, 'a']);
});

test('the last 200 changes can be undone', () => {
  const history = new UndoStack(0);
  for (let value = 1; value <= 250; value++) history.change(value);
  while (history.canUndo) history.undo();
  expect(history.value).toBe(50);
});

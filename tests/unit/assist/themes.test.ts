import { expect, test } from 'vitest';
import { THEMES } from '../../../src/workbench/editor/monaco/themes.ts';

function luminance(colour: string): number {
  return [0.2126, 0.7152, 0.0722].reduce((sum, weight, index) => {
    const channel = parseInt(colour.slice(1 + 2 * index, 3 + 2 * index), 16) / 255;
    return sum + weight * (channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4);
  }, 0);
}

function contrast(a: string, b: string): number {
  const levels = [a, b].map((colour) => luminance(colour) + 0.05);
  return Math.max(...levels) / Math.min(...levels);
}

test.each(Object.entries(THEMES))(
  'all code in the %s theme has a contrast of 4.5 or more',
  (_name, { rules, colors }) => {
    const brackets = Object.keys(colors).filter((key) => key.startsWith('editorBracketHighlight'));
    const inks = [...rules.map(({ foreground = '' }) => foreground), ...brackets.map((key) => colors[key])];
    for (const paper of ['background', 'lineHighlightBackground', 'selectionBackground']) {
      for (const ink of inks) {
        expect(contrast(ink, colors[`editor.${paper}`]), `${ink} on ${paper}`).toBeGreaterThanOrEqual(4.5);
      }
    }
  },
);

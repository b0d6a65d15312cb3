import type { Theme } from '../../platform/ui/settings.ts';

const LIGHT = {
  background: '#ffffff',
  widget: '#ffffff',
  currentLine: '#f6f5fd',
  selection: '#e3dfff',
  border: '#d5d8e5',
  accent: '#5b4bdb',
  text: '#20222c',
  comment: '#5d6477',
  keyword: '#a31a7c',
  library: '#5040d0',
  colour: '#006b78',
  string: '#176e34',
  number: '#a34400',
  error: '#c21d2b',
  warning: '#9a6200',
  added: '#17b34f',
  removed: '#f0323c',
};

export type Palette = typeof LIGHT;

const DARK: Palette = {
  background: '#171a26',
  widget: '#212536',
  currentLine: '#1e2232',
  selection: '#35335f',
  border: '#3b4159',
  accent: '#a79dff',
  text: '#e6e8f2',
  comment: '#a0a7bd',
  keyword: '#ff92d0',
  library: '#b3aaff',
  colour: '#5fdde5',
  string: '#8fdc9f',
  number: '#ffb873',
  error: '#ff8d93',
  warning: '#ffc81e',
  added: '#17b34f',
  removed: '#f0323c',
};

/** The colours of both editors. */
export const PALETTES: Record<Theme, Palette> = { light: LIGHT, dark: DARK };

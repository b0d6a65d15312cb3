import type { Colour } from '../../../sandbox/colours.ts';

export const LAMP_COLOURS: Record<Colour, string> = {
  ALB: '#e9ebf2',
  NEGRU: '#20222c',
  ROSU: '#f0323c',
  VERDE: '#17b34f',
  ALBASTRU: '#2468f2',
  GRI: '#9096a6',
  GALBEN: '#ffc81e',
  TURCOAZ: '#1fd0d0',
  PORTOCALIU: '#ff8614',
  VIOLET: '#9345e6',
  ROZ: '#ff8fcb',
  MARO: '#8b5730',
};

import { DEFAULT_NOTE_MS, hertzOf } from '../notes.ts';
import { host } from './host.ts';

export function Sunet(note: number | string, ms = DEFAULT_NOTE_MS): void {
  host.tone(hertzOf(note) as number, ms);
}

export function Melodie(text = '', ms = DEFAULT_NOTE_MS): void {
  host.melody(text, ms);
}

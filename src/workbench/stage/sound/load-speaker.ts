let loading: Promise<unknown> | undefined;

/** Defines `ap-speaker`. If its script cannot be fetched, the game goes on in silence. */
export function loadSpeaker(): Promise<unknown> {
  loading ??= import('./ap-speaker.ts').catch(console.warn);
  return loading;
}

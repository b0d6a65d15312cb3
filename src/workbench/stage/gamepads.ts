import { keysOfGamepad } from './gamepad-keys.ts';
import type { HeldInput } from './held-input.ts';

/** A gamepad sends no events, so it is read at each frame, for as long as `testedKeys` gives any list. */
export async function followGamepads(
  input: HeldInput,
  testedKeys: () => readonly string[] | undefined,
): Promise<void> {
  let held = new Map<string, string>();
  for (let tested = testedKeys(); tested; tested = testedKeys()) {
    const keys = tested;
    const before = [...held.values()];
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    const now = new Map<string, string>(
      pads.flatMap((pad, place) =>
        keysOfGamepad(pad, place === 0, keys, before).map(
          (key) => [`gamepad ${pad.index} ${key}`, key] as const,
        ),
      ),
    );
    for (const source of held.keys()) if (!now.has(source)) input.release(source);
    for (const [source, key] of now) if (!held.has(source)) input.press(source, key);
    held = now;
    await new Promise(requestAnimationFrame);
  }
  for (const source of held.keys()) input.release(source);
}

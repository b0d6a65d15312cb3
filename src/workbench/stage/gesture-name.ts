import type { Gesture } from '../../../sandbox/recording.ts';
import { t } from '../../platform/ui/settings.ts';
import { keyName } from './key-pad.ts';
import { playerText } from './words/player.ts';

export function gestureName(gesture: Gesture): string {
  if (gesture.kind === 'click') return t(playerText.clickAt, { x: gesture.x, y: gesture.y });
  const key = keyName(gesture.key);
  if (gesture.kind === 'release') return t(playerText.keyReleased, { key });
  return gesture.isHeld ? t(playerText.keyHeld, { key }) : key;
}

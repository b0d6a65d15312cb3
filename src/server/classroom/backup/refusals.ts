import { BACKUP_BYTES } from '../../../features/classroom/api/backup.ts';
import { CallRefusal } from '../../../features/classroom/api/call-refusal.ts';
import { MEGABYTE } from '../../../platform/files/limits.ts';
import { phrase } from '../../../platform/i18n/message.ts';
import { backupText } from './words.ts';

export const BACKUP_GIGABYTES = BACKUP_BYTES / 1024 / MEGABYTE;

export function damaged(): CallRefusal {
  return new CallRefusal('invalid', phrase(backupText.damaged));
}

export function tooLarge(): CallRefusal {
  return new CallRefusal('too-large', phrase(backupText.tooLarge, { gigabytes: BACKUP_GIGABYTES }));
}

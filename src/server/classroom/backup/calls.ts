import { IncomingMessage } from 'node:http';
import { dirname } from 'node:path';
import { createGzip } from 'node:zlib';
import { z } from 'zod';
import { BACKUP_BYTES } from '../../../features/classroom/api/backup.ts';
import type { DownloadInputs, RestoreReport } from '../../../features/classroom/api/backup.ts';
import { CallRefusal } from '../../../features/classroom/api/call-refusal.ts';
import { LOCALES } from '../../../platform/i18n/locale.ts';
import { phrase } from '../../../platform/i18n/message.ts';
import type { CallContext, CallTable } from '../calls/call.ts';
import { nothing, ofClassroom } from '../calls/fields.ts';
import type { SignedInTeacher } from '../store/people.ts';
import { Download } from './download.ts';
import { exportedFiles } from './export-classroom.ts';
import { BACKUP_GIGABYTES } from './refusals.ts';
import { restore } from './restore.ts';
import { requireSignedIn } from './signed-in.ts';
import { Upload } from './upload.ts';
import { backupText } from './words.ts';
import { backupBytes, writeBackup } from './write-backup.ts';
import { zipped } from './zipped.ts';

interface FileCalls {
  downloadBackup(input: DownloadInputs['downloadBackup']): Download;
  exportClassroom(input: DownloadInputs['exportClassroom']): Download;
  restoreBackup(input: IncomingMessage): Promise<RestoreReport>;
}

/** The teachers whose restore is under way. */
const restoring = new Set<string>();

async function* whileSignedIn<Piece>(
  context: CallContext<SignedInTeacher>,
  pieces: AsyncIterable<Piece>,
): AsyncGenerator<Piece> {
  for await (const piece of pieces) {
    requireSignedIn(context);
    yield piece;
  }
}

/** Unlike other calls these take their time, and so check their caller again as they go. */
export const BACKUP_CALLS: CallTable<FileCalls, 'teacher'> = {
  downloadBackup: {
    input: nothing,
    run(_input, context) {
      const { store, caller } = context;
      if (backupBytes(store, caller.id) > BACKUP_BYTES)
        throw new CallRefusal('too-large', phrase(backupText.tooMuch, { gigabytes: BACKUP_GIGABYTES }));
      const pieces = whileSignedIn(context, writeBackup(store, caller.id));
      return new Download('application/gzip', pieces, createGzip());
    },
  },

  exportClassroom: {
    input: ofClassroom.extend({ locale: z.enum(LOCALES) }),
    run: (input, context) =>
      new Download('application/zip', whileSignedIn(context, zipped(exportedFiles(input, context)))),
  },

  restoreBackup: {
    input: z.instanceof(IncomingMessage),
    isUpload: true,
    async run(request, context) {
      const { store, caller } = context;
      if (restoring.has(caller.id)) throw new CallRefusal('slow-down', phrase(backupText.busy));
      restoring.add(caller.id);
      try {
        const upload = await Upload.receive(request, dirname(store.database.path));
        return await restore(upload, context).finally(() => upload.close());
      } finally {
        restoring.delete(caller.id);
      }
    },
  },
};

import { IncomingMessage } from 'node:http';
import { dirname } from 'node:path';
import { createGzip } from 'node:zlib';
import { z } from 'zod';
import { BACKUP_BYTES, RESTORE_CHOICE_HEADER } from '../../../features/classroom/api/backup.ts';
import type {
  BackupPreview,
  DownloadInputs,
  RestoreChoice,
  RestoreReport,
} from '../../../features/classroom/api/backup.ts';
import { CallRefusal } from '../../../features/classroom/api/call-refusal.ts';
import { LOCALES } from '../../../platform/i18n/locale.ts';
import { phrase } from '../../../platform/i18n/message.ts';
import type { CallContext, CallTable } from '../calls/call.ts';
import { nothing, ofClassroom } from '../calls/fields.ts';
import type { SignedInTeacher } from '../store/people.ts';
import { apiRefusalText } from '../words/refusals.ts';
import { Download } from './download.ts';
import { exportedFiles } from './export-classroom.ts';
import { preview } from './preview.ts';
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
  previewBackup(input: IncomingMessage): Promise<BackupPreview>;
  restoreBackup(input: IncomingMessage): Promise<RestoreReport>;
}

const choiceSchema = z.object({ classrooms: z.array(z.int().min(0)), drafts: z.boolean() });

/** The teachers of whom a backup is being read. */
const uploading = new Set<string>();

function choiceIn({ headers }: IncomingMessage): RestoreChoice | undefined {
  const header = headers[RESTORE_CHOICE_HEADER];
  try {
    return header === undefined ? undefined : choiceSchema.parse(JSON.parse(String(header)));
  } catch {
    throw new CallRefusal('invalid', phrase(apiRefusalText.invalid));
  }
}

async function withUpload<Result>(
  request: IncomingMessage,
  { store, caller }: CallContext<SignedInTeacher>,
  use: (upload: Upload) => Promise<Result>,
): Promise<Result> {
  if (uploading.has(caller.id)) throw new CallRefusal('slow-down', phrase(backupText.busy));
  uploading.add(caller.id);
  try {
    const upload = await Upload.receive(request, dirname(store.database.path));
    return await use(upload).finally(() => upload.close());
  } finally {
    uploading.delete(caller.id);
  }
}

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

  previewBackup: {
    input: z.instanceof(IncomingMessage),
    isUpload: true,
    run: (request, context) => withUpload(request, context, (upload) => preview(upload, context)),
  },

  restoreBackup: {
    input: z.instanceof(IncomingMessage),
    isUpload: true,
    run(request, context) {
      const choice = choiceIn(request);
      return withUpload(request, context, (upload) => restore(upload, context, choice));
    },
  },
};

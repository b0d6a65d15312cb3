import { MEGABYTE } from '../../../platform/files/limits.ts';

/** Every limit of a class server. docs/classroom.md explains them. */
export const CLASSROOM_LIMITS = {
  teachers: 100,
  classroomsPerTeacher: 100,
  learnersPerClassroom: 300,
  packsPerClassroom: 50,
  examsPerClassroom: 100,
  /** A test's length, and a learner's extra time. */
  examMinutes: 600,
  assignmentsPerClassroom: 200,
  stepsPerAssignment: 50,
  nameLength: 60,
  commentLength: 2000,
  commentsPerLearner: 2000,
  /** How much of one answer a learner's sheet holds, and how much is shown for marking by hand. */
  sheetAnswerLength: 20_000,
  markedAnswerLength: 200_000,
  /** Of the shelf. Games that wait or were refused count too. */
  gamesPerLearner: 5,
  gamesPerClassroom: 300,
  gameBytes: 256 * 1024,
  gameNoteLength: 200,
  /** What one person may keep on the server. */
  quotaBytes: { learner: 30 * MEGABYTE, teacher: 300 * MEGABYTE },
  /** One request that carries work or a pack. */
  requestBytes: { learner: 6 * MEGABYTE, teacher: 40 * MEGABYTE },
  /** Any other request of someone who is signed in. */
  smallRequestBytes: 128 * 1024,
  signInRequestBytes: 2048,
  recordsPerSync: 1000,
  unconfirmedTexts: 20,
  /** A reply to a sync stops growing here, and says that there is more. */
  syncReplyBytes: MEGABYTE,
  runBytes: 2 * MEGABYTE,
  requests: { burst: 300, perSecond: 20 },
  uploadBytes: { burst: 100 * MEGABYTE, perSecond: MEGABYTE },
  /** Signing in once more ends the sign-in that was used longest ago. */
  signInsPerPerson: 30,
  /** A sign-in that is not used for this long ends. */
  signInIdleMs: 180 * 86_400_000,
  /** A larger screen is scaled down for the wall. */
  wallSide: 64,
  /** "Eyes to the front" ends by itself, should the teacher forget it. */
  attentionMs: 20 * 60_000,
  /** It also ends this long after the teacher's last page has closed. */
  unwatchedAttentionMs: 2 * 60_000,
  /** A call for help that nobody answered is not carried into the next lesson. */
  helpMs: 3 * 60 * 60_000,
  /** How long latecomers are still told where the class was sent. */
  destinationMs: 60 * 60_000,
  sockets: 2000,
  socketsPerPerson: 20,
  messageBytes: 16 * 1024,
  messages: { burst: 60, perSecond: 10 },
  helloMs: 10_000,
  beatMs: 10_000,
} as const;

export const CLASS_CODE_LENGTH = 8;
export const GAME_ID_LENGTH = 14;
export const SECRET_LENGTH = 6;

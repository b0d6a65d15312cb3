import { z } from 'zod';
import { CallRefusal } from '../../../features/classroom/api/call-refusal.ts';
import type { Named } from '../../../features/classroom/api/model.ts';
import {
  approvedVersion,
  type GameProgram,
  type GameVersion,
  type LearnerShelfCalls,
  type OpenShelfCalls,
  type ShelfGame,
  type TeacherShelfCalls,
} from '../../../features/classroom/api/shelf.ts';
import { nameBlanker } from '../../../features/classroom/room/projector/without-names.ts';
import { phrase } from '../../../platform/i18n/message.ts';
import { plainCode } from '../../../platform/plain-text.ts';
import type { CallContext, CallTable, Services } from '../calls/call.ts';
import { id, nothing, ofClassroom, workId } from '../calls/fields.ts';
import { sha256 } from '../secrets.ts';
import type { ClassStore } from '../store/class-store.ts';
import { areClassmates, type SignedInLearner } from '../store/people.ts';
import type { StoredGame } from '../store/shelf.ts';
import { note, picture, source, title } from './fields.ts';
import { approve, isBy, refuse, send, withdraw } from './rules.ts';
import { shelfRefusalText } from './words.ts';

/** A link may be typed from the board, or come with the full stop of a sentence. */
const gameId = z.string().transform(plainCode);
const ofGame = z.object({ gameId });
const ofVersion = ofClassroom.extend({ gameId, versionId: id });

/** The same whether it never was, waits, or is another class's. */
function notOnShelf(): CallRefusal {
  return new CallRefusal('not-found', phrase(shelfRefusalText.notOnShelf));
}

function shownGame({ shelf }: ClassStore, id: string, classroomId?: string): StoredGame | undefined {
  const game = shelf.get(id);
  return game && !game.isHidden && game.classroomId === (classroomId ?? game.classroomId) ? game : undefined;
}

function programOf(
  { shelf }: ClassStore,
  game?: StoredGame,
  version = game && approvedVersion(game),
): GameProgram {
  const source = game && version && shelf.sourceOf(game.id, version.id);
  if (!version || !source) throw notOnShelf();
  return { title: version.title, source };
}

function versionWith(store: ClassStore, input: z.infer<typeof ofVersion>): [StoredGame, GameVersion] {
  const game = shownGame(store, input.gameId, input.classroomId);
  const version = game?.versions.find(({ id }) => id === input.versionId);
  if (!game || !version) throw new CallRefusal('not-found', phrase(shelfRefusalText.replaced));
  return [game, version];
}

/** With `learnerId`, others' games are given only as far as they are approved. */
function listed({ shelf }: ClassStore, classroomId: string, learnerId?: string): ShelfGame[] {
  const games = shelf.of(classroomId).filter(({ isHidden }) => !isHidden);
  return games.reverse().flatMap((game): ShelfGame[] => {
    const { id, workId, authors, versions } = game;
    if (learnerId === undefined || isBy(game, learnerId)) return [{ id, workId, authors, versions }];
    const approved = approvedVersion(game);
    return approved ? [{ id, authors, versions: [approved] }] : [];
  });
}

/** A partner's own token is the proof that they are at this computer. */
function authorsOf({ store, caller }: CallContext<SignedInLearner>, partnerToken?: string): Named[] {
  if (partnerToken === undefined) return [caller];
  const partner = store.people.holderOf(sha256(partnerToken));
  if (!partner || !areClassmates(caller, partner))
    throw new CallRefusal('forbidden', phrase(shelfRefusalText.noPartner));
  return [caller, partner];
}

function announceDecision({ store, live }: Services, game: StoredGame, before: GameVersion): void {
  live.room(game.classroomId).shelfChanged();
  const { state, title } = store.shelf.get(game.id)?.versions.find(({ id }) => id === before.id) ?? before;
  if (state === before.state) return;
  for (const { id } of game.authors) live.sendTo(id, { type: 'decided', title, state });
}

export const OPEN_SHELF_CALLS: CallTable<OpenShelfCalls, 'anyone'> = {
  linkedGame: {
    input: ofGame,
    run({ gameId }, { store }) {
      const game = shownGame(store, gameId);
      if (!game) throw notOnShelf();
      const { title, source } = programOf(store, game);
      const blank = nameBlanker(store.learners.of(game.classroomId).map(({ name }) => name));
      return { title: blank(title), source: { ...source, text: blank(source.text) } };
    },
  },
};

export const LEARNER_SHELF_CALLS: CallTable<LearnerShelfCalls, 'learner'> = {
  myShelf: {
    input: nothing,
    run: (_input, { store, caller }) => listed(store, caller.classroomId, caller.id),
  },

  classmatesGame: {
    input: ofGame,
    run: ({ gameId }, { store, caller }) => programOf(store, shownGame(store, gameId, caller.classroomId)),
  },

  sendGame: {
    input: z.object({ workId, title, source, picture: picture.optional(), partnerToken: id.optional() }),
    isLarge: true,
    run({ partnerToken, ...game }, context) {
      const { store, live, caller } = context;
      const { classroomId } = caller;
      const sent = send(store, { ...game, classroomId, authors: authorsOf(context, partnerToken) });
      live.room(classroomId).shelfChanged();
      return sent;
    },
  },

  withdrawGame: {
    input: ofGame.extend({ versionId: id.optional() }),
    run({ gameId, versionId }, { store, live, caller }) {
      const game = store.shelf.get(gameId);
      if (!game || !isBy(game, caller.id)) return;
      withdraw(store, game, versionId);
      live.room(caller.classroomId).shelfChanged();
    },
  },
};

export const TEACHER_SHELF_CALLS: CallTable<TeacherShelfCalls, 'teacher'> = {
  classroomShelf: { input: ofClassroom, run: ({ classroomId }, { store }) => listed(store, classroomId) },

  gameVersion: {
    input: ofVersion,
    run: (input, { store }) => programOf(store, ...versionWith(store, input)),
  },

  approveGame: {
    input: ofVersion,
    run(input, context) {
      const [game, version] = versionWith(context.store, input);
      approve(context.store, game, version);
      announceDecision(context, game, version);
    },
  },

  refuseGame: {
    input: ofVersion.extend({ note }),
    run(input, context) {
      const [game, version] = versionWith(context.store, input);
      refuse(context.store, game, version, input.note);
      announceDecision(context, game, version);
    },
  },
};

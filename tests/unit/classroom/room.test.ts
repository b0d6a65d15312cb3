import { describe, expect, test } from 'vitest';
import {
  helpQueue,
  mistakesNow,
  repeatsOf,
  withoutProgress,
} from '../../../src/features/classroom/room/model/attention.ts';
import {
  commonestStep,
  likeliestWork,
  marksIn,
  packsOfRoom,
} from '../../../src/features/classroom/room/model/progress.ts';
import {
  latestVerdictOf,
  partnerOf,
  roomAfter,
} from '../../../src/features/classroom/room/model/room-state.ts';
import { hasChangedSinceRun, isNewer } from '../../../src/features/classroom/room/model/work-news.ts';
import { phraseOf } from '../../../src/packs/pack.ts';
import { readPack } from '../../../src/steps/read-pack.ts';
import { LIGHT_PACK } from './classroom.ts';

const { pack } = readPack(LIGHT_PACK);
const MINUTE = 60_000;
const NOON = 1000 * MINUTE;

const at = (step, packId = 'light') => ({
  hereSince: NOON,
  place: { workId: `lesson/${packId}/${step}`, title: '' },
});
const learner = (name, more = {}, cells = {}) => ({ learner: { id: name, name, ...more }, cells });
const whole = (learners, packs = []) => ({ type: 'room', classroom: {}, packs, directions: {}, learners });
const roomOf = (...learners) => roomAfter(undefined, whole(learners));
const after = (room, ...learners) => roomAfter(room, { type: 'learners', learners });
const namesIn = (seats) => [...seats].map(({ name }) => name).join();
const failing = (failure, more = {}) => ({
  'light/point': {
    state: 'failing',
    repeats: 1,
    verdict: {
      passed: false,
      checksPassed: 0,
      failure: { code: 'screen', what: phraseOf('No.'), ...failure },
    },
    ...more,
  },
});

describe('the room', () => {
  test('keeps learners in the order of their names, whoever comes, goes or asks for help', () => {
    const room = roomOf(learner('Zoe', at('point')), learner('Ștefan'), learner('ana'), learner('Sorin'));
    const later = after(room, learner('Zoe'), learner('Ștefan', { ...at('guess'), help: { since: 1 } }));
    expect(namesIn(room.seats.values())).toBe('ana,Sorin,Ștefan,Zoe');
    expect(namesIn(later.seats.values())).toBe('ana,Sorin,Ștefan,Zoe');
  });

  test('makes anew only what has changed, so that the page draws nothing else again', () => {
    const room = roomOf(learner('Ana', at('point'), failing({})), learner('Bob'));
    const later = after(room, learner('Ana', { ...at('point'), screen: ['R'] }));
    expect(later.seats.get('Bob')).toBe(room.seats.get('Bob'));
    expect(marksIn(pack, later.seats.get('Ana'))).toBe(marksIn(pack, room.seats.get('Ana')));
    expect(roomAfter(later, { type: 'beat', now: 1 })).toBe(later);
  });

  test('adds changed cells to those it has, and a whole room replaces all', () => {
    const room = after(
      roomOf(learner('Ana', {}, failing({})), learner('Bob')),
      learner('Ana', {}, { 'light/guess': { state: 'passed' } }),
    );
    expect(marksIn(pack, room.seats.get('Ana')).map(({ state }) => state)).toEqual(['failing', 'passed']);
    const again = after(roomAfter(room, whole([learner('Ana')])), learner('Bob'));
    expect([...again.seats.values()]).toEqual([{ id: 'Ana', name: 'Ana', cells: {} }]);
  });

  test('takes two for a pair only while both are here and say so', () => {
    const room = roomOf(
      learner('Ana', { ...at('point'), partnerId: 'Bob' }),
      learner('Bob', { ...at('point'), partnerId: 'Ana' }),
    );
    expect(partnerOf(room, room.seats.get('Ana')).name).toBe('Bob');
    expect(partnerOf(after(room, learner('Bob', at('point'))), room.seats.get('Ana'))).toBeUndefined();
  });

  test('tells the verdict on the latest text from that on one which passed earlier', () => {
    const [verdict, latestVerdict] = [{ passed: true }, { passed: false }];
    expect(latestVerdictOf({ verdict })).toBe(verdict);
    expect(latestVerdictOf({ verdict, earlier: 0, latestVerdict })).toBe(latestVerdict);
  });

  test('puts the pack and the step that most have open first', () => {
    const learners = [
      learner('Ana', at('one', 'other')),
      learner('Bob', at('guess')),
      learner('Cip', at('guess')),
      learner('Dan', at('point')),
      learner('Eva', { place: at('one', 'left').place }, { 'old/one': {} }),
    ];
    const room = roomAfter(undefined, whole(learners, [{ cover: { id: 'given' } }]));
    expect(packsOfRoom(room)).toEqual(['light', 'other', 'given', 'old']);
    expect(commonestStep(room, pack).id).toBe('guess');
  });

  test('opens the furthest step of one who has nothing open', () => {
    const { seats } = roomOf(learner('Ana', {}, failing({})), learner('Bob'));
    expect([...seats.values()].map((seat) => likeliestWork(seat, pack))).toEqual([
      'lesson/light/point',
      undefined,
    ]);
  });
});

describe('the time without progress', () => {
  const minutes = (room, now) => withoutProgress(room.seats.get('Ana'), NOON + now * MINUTE).ms / MINUTE;

  test('runs from the last progress, or from the arrival when that was in another lesson', () => {
    expect(minutes(roomOf(learner('Ana', { hereSince: NOON, advancedAt: NOON + 5 * MINUTE })), 12)).toBe(7);
    expect(minutes(roomOf(learner('Ana', { hereSince: NOON, advancedAt: NOON - 5 * MINUTE })), 12)).toBe(17);
    expect(minutes(roomOf(learner('Ana', { hereSince: NOON, advancedAt: 1 })), 12)).toBe(12);
  });

  test('goes on over a learner’s reload, and starts afresh after a long absence', () => {
    const left = after(
      roomOf(learner('Ana', { hereSince: NOON })),
      learner('Ana', { lastSeenAt: NOON + 15 * MINUTE }),
    );
    expect(minutes(after(left, learner('Ana', { hereSince: NOON + 16 * MINUTE })), 60)).toBe(60);
    expect(minutes(after(left, learner('Ana', { hereSince: NOON + 50 * MINUTE })), 60)).toBe(10);
  });
});

describe('who needs the teacher', () => {
  test('the queue has the oldest first, and a pair once', () => {
    const room = roomOf(
      learner('Ana', { ...at('point'), help: { since: 30 }, partnerId: 'Dan' }),
      learner('Bob', { ...at('point'), help: { since: 10 } }),
      learner('Cip', at('point')),
      learner('Dan', { ...at('point'), help: { since: 20 }, partnerId: 'Ana' }),
    );
    expect(helpQueue(room).map(({ seats, since }) => `${namesIn(seats)} ${since}`)).toEqual([
      'Bob 10',
      'Dan,Ana 20',
    ]);
  });

  test('the sign is for a third failure of one kind, on the open step', () => {
    const { seats } = roomOf(
      learner('Ana', at('point'), failing({}, { repeats: 3 })),
      learner('Bob', at('point'), failing({}, { repeats: 2 })),
      learner('Cip', at('guess'), failing({}, { repeats: 9 })),
    );
    expect([...seats.values()].map(repeatsOf)).toEqual([3, undefined, undefined]);
  });

  test('mistakes are grouped by kind and place, among those who are at them now', () => {
    const room = roomOf(
      learner('Ana', at('point'), failing({ place: '1' })),
      learner('Bob', at('point'), failing({ mistake: 0, place: '1' })),
      learner('Cip', at('point'), failing({ mistake: 0, place: '2' })),
      learner('Dan', at('point'), failing({ place: '2' })),
      learner('Ema', at('point'), failing({ code: 'error' })),
      learner('Moved on', at('guess'), failing({ mistake: 0 })),
      learner('Left', { place: at('point').place }, failing({ mistake: 0 })),
      learner('Faulty pack', at('point'), failing({ code: 'pack-fault' })),
    );
    expect(mistakesNow(room, [pack]).map(({ rows }) => namesIn(rows))).toEqual([
      'Bob,Cip',
      'Ana',
      'Dan',
      'Ema',
    ]);
  });
});

test('work is newer after an edit or a run, and not after a comment', () => {
  const shown = { work: { content: { source: 'a' } }, run: { text: 'a', at: 1 }, comments: [] };
  const edited = { ...shown, work: { content: { source: 'b' } } };
  const others = [edited, { ...shown, run: { text: 'a', at: 2 } }, { ...shown, comments: [{}] }];
  expect(others.map((fetched) => isNewer(fetched, shown))).toEqual([true, true, false]);
  expect([shown, edited].map(hasChangedSinceRun)).toEqual([false, true]);
});

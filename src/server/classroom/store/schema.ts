/** Marks the file as ours: "APRI" in ASCII. */
export const APPLICATION_ID = 0x41505249;

/** Each entry takes the database from the version before it to its own. A released entry never changes. */
export const MIGRATIONS: readonly string[] = [
  `
  CREATE TABLE starts (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    last_change INTEGER NOT NULL
  );
  CREATE TABLE people (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    first_change INTEGER NOT NULL,
    last_change INTEGER NOT NULL,
    bytes INTEGER NOT NULL DEFAULT 0,
    locale TEXT NOT NULL DEFAULT 'en'
  );
  CREATE TABLE teachers (
    id TEXT PRIMARY KEY REFERENCES people ON DELETE CASCADE,
    is_owner INTEGER NOT NULL,
    key_hash TEXT NOT NULL UNIQUE
  );
  CREATE TABLE classrooms (
    id TEXT PRIMARY KEY,
    teacher_id TEXT NOT NULL REFERENCES teachers,
    name TEXT NOT NULL,
    code TEXT NOT NULL UNIQUE
  );
  CREATE TABLE learners (
    id TEXT PRIMARY KEY REFERENCES people ON DELETE CASCADE,
    classroom_id TEXT NOT NULL REFERENCES classrooms,
    secret TEXT NOT NULL,
    is_removed INTEGER NOT NULL DEFAULT 0,
    last_seen_at INTEGER,
    advanced_at INTEGER,
    help TEXT
  );
  CREATE INDEX learners_by_classroom ON learners (classroom_id);
  CREATE TABLE tokens (
    hash TEXT PRIMARY KEY,
    person_id TEXT NOT NULL REFERENCES people ON DELETE CASCADE,
    used_at INTEGER NOT NULL
  );
  CREATE INDEX tokens_by_person ON tokens (person_id);
  CREATE TABLE records (
    person_id TEXT NOT NULL REFERENCES people ON DELETE CASCADE,
    kind TEXT NOT NULL CHECK (kind IN ('work', 'version', 'progress', 'run')),
    id TEXT NOT NULL,
    version_id TEXT NOT NULL,
    change INTEGER NOT NULL,
    bytes INTEGER NOT NULL,
    fingerprint TEXT,
    is_spare INTEGER NOT NULL,
    json TEXT NOT NULL,
    PRIMARY KEY (person_id, kind, id, version_id)
  );
  CREATE INDEX records_by_change ON records (person_id, change);
  CREATE TABLE given_packs (
    classroom_id TEXT NOT NULL REFERENCES classrooms ON DELETE CASCADE,
    pack_id TEXT NOT NULL,
    cover TEXT NOT NULL,
    fingerprint TEXT,
    files TEXT,
    PRIMARY KEY (classroom_id, pack_id)
  );
  CREATE TABLE marks (
    learner_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    progress_id TEXT NOT NULL,
    json TEXT NOT NULL,
    PRIMARY KEY (learner_id, progress_id)
  );
  CREATE TABLE comments (
    learner_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    id TEXT NOT NULL,
    is_read INTEGER NOT NULL DEFAULT 0,
    json TEXT NOT NULL,
    PRIMARY KEY (learner_id, id)
  );
  CREATE TABLE unwiped (erased INTEGER PRIMARY KEY);
  CREATE TRIGGER person_erased AFTER DELETE ON people BEGIN INSERT OR IGNORE INTO unwiped VALUES (1); END;
  CREATE TRIGGER classroom_erased AFTER DELETE ON classrooms BEGIN INSERT OR IGNORE INTO unwiped VALUES (1); END;
  `,
  // A file of version 1 may have these tables already.
  `
  CREATE TABLE IF NOT EXISTS answer_times (
    learner_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    progress_id TEXT NOT NULL,
    at INTEGER NOT NULL,
    PRIMARY KEY (learner_id, progress_id)
  );
  CREATE TABLE IF NOT EXISTS assignments (
    classroom_id TEXT NOT NULL REFERENCES classrooms ON DELETE CASCADE,
    id TEXT NOT NULL,
    json TEXT NOT NULL,
    PRIMARY KEY (classroom_id, id)
  );
  CREATE TABLE IF NOT EXISTS assigned_learners (
    classroom_id TEXT NOT NULL,
    assignment_id TEXT NOT NULL,
    learner_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    PRIMARY KEY (classroom_id, assignment_id, learner_id),
    FOREIGN KEY (classroom_id, assignment_id) REFERENCES assignments ON DELETE CASCADE
  );
  CREATE TABLE IF NOT EXISTS exams (
    classroom_id TEXT NOT NULL REFERENCES classrooms ON DELETE CASCADE,
    id TEXT NOT NULL,
    title TEXT NOT NULL,
    source_id TEXT NOT NULL,
    is_for_all INTEGER NOT NULL,
    times TEXT NOT NULL,
    PRIMARY KEY (classroom_id, id)
  );
  CREATE TABLE IF NOT EXISTS exam_packs (
    classroom_id TEXT NOT NULL,
    exam_id TEXT NOT NULL,
    learner_files TEXT NOT NULL,
    files TEXT NOT NULL,
    PRIMARY KEY (classroom_id, exam_id),
    FOREIGN KEY (classroom_id, exam_id) REFERENCES exams ON DELETE CASCADE
  );
  CREATE TABLE IF NOT EXISTS exam_seats (
    classroom_id TEXT NOT NULL,
    exam_id TEXT NOT NULL,
    learner_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    json TEXT NOT NULL,
    PRIMARY KEY (learner_id, exam_id),
    FOREIGN KEY (classroom_id, exam_id) REFERENCES exams ON DELETE CASCADE
  );
  CREATE INDEX IF NOT EXISTS exam_seats_by_exam ON exam_seats (classroom_id, exam_id);
  CREATE TABLE IF NOT EXISTS exam_answers (
    classroom_id TEXT NOT NULL,
    exam_id TEXT NOT NULL,
    learner_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    step_id TEXT NOT NULL,
    has_late INTEGER NOT NULL,
    mark TEXT,
    json TEXT NOT NULL,
    PRIMARY KEY (learner_id, exam_id, step_id),
    FOREIGN KEY (classroom_id, exam_id) REFERENCES exams ON DELETE CASCADE
  );
  CREATE TABLE IF NOT EXISTS shelf_games (
    id TEXT PRIMARY KEY,
    learner_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    partner_id TEXT REFERENCES learners ON DELETE CASCADE,
    work_id TEXT NOT NULL
  );
  CREATE INDEX IF NOT EXISTS shelf_games_by_learner ON shelf_games (learner_id);
  CREATE TABLE IF NOT EXISTS shelf_versions (
    game_id TEXT NOT NULL REFERENCES shelf_games ON DELETE CASCADE,
    id TEXT NOT NULL,
    state TEXT NOT NULL CHECK (state IN ('waiting', 'approved', 'declined', 'taken-down')),
    note TEXT,
    cover TEXT NOT NULL,
    source TEXT NOT NULL,
    PRIMARY KEY (game_id, id)
  );
  CREATE TABLE IF NOT EXISTS grade_scales (
    classroom_id TEXT PRIMARY KEY REFERENCES classrooms ON DELETE CASCADE,
    scale INTEGER NOT NULL
  );
  CREATE TABLE IF NOT EXISTS teacher_marks (
    learner_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    gradable_id TEXT NOT NULL,
    step_id TEXT NOT NULL,
    json TEXT NOT NULL,
    PRIMARY KEY (learner_id, gradable_id, step_id)
  );
  CREATE TABLE IF NOT EXISTS released_sheets (
    learner_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    gradable_id TEXT NOT NULL,
    released_at INTEGER NOT NULL,
    json TEXT NOT NULL,
    PRIMARY KEY (learner_id, gradable_id)
  );
  ALTER TABLE exam_packs ADD COLUMN next_learner_files TEXT;
  `,
];

export const SCHEMA_VERSION = MIGRATIONS.length;

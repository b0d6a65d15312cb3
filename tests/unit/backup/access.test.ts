import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { FILE_CALLS } from '../../../src/server/classroom/calls/table.ts';
import { Client, inviteColleague } from '../support/class-server.ts';
import { backUp, dump, fileFrom, preview, restore, school } from './support.ts';

test('every call with a file is refused to all but the class’s teacher', async () => {
  const { server, owner, classroom, ana, cora } = await school();
  const colleague = await inviteColleague(owner);
  const backup = await backUp(owner);
  const calls = {
    downloadBackup: backUp,
    exportClassroom: (caller) =>
      fileFrom(caller, 'exportClassroom', { classroomId: classroom.id, locale: 'en' }),
    previewBackup: (caller) => preview(caller, backup),
    restoreBackup: (caller) => restore(caller, backup),
  };
  expect(Object.keys(calls)).toEqual(Object.keys(FILE_CALLS));
  const callers = [
    ['a stranger', server.stranger, 'signed-out'],
    ['a key in place of a token', new Client(server.url, owner.key), 'signed-out'],
    ['a removed learner', cora, 'signed-out'],
    ['a learner', ana, 'forbidden'],
  ];
  const before = dump(server);
  for (const [name, call] of Object.entries(calls)) {
    for (const [who, caller, code] of callers)
      await expect(call(caller), `${name} by ${who}`).rejects.toMatchObject({ code });
    const inQuery = await fetch(`${server.url}api/${name}?token=${owner.token}`, {
      method: 'POST',
      body: '{}',
    });
    expect(inQuery.status).toBe(404);
  }
  await expect(calls.exportClassroom(colleague)).rejects.toMatchObject({ code: 'not-found' });
  expect(gunzipSync(await calls.downloadBackup(colleague)).toString()).not.toContain(ana.name);
  expect((await calls.previewBackup(colleague)).classrooms).toMatchObject([{ isNew: true }]);
  expect(dump(server)).toEqual(before);
  for (const call of Object.values(calls)) await call(owner);
});

import { expect, test } from 'vitest';
import { filesFrom, remainderOf } from '../../../src/packs/pack-remainder.ts';
import { packFoldersIn, readPackFolder } from '../../../src/server/pack-folder.ts';
import { LESSONS, packOf } from '../support/packs.ts';

test.each(await packFoldersIn(LESSONS))(
  'the files of %s come back whole from the pack as it is sent, and its remainder',
  async (id) => {
    const files = await readPackFolder(LESSONS + id);
    const pack = packOf(files);
    expect(filesFrom(JSON.parse(JSON.stringify(pack)), remainderOf(pack, files))).toEqual(files);
  },
);

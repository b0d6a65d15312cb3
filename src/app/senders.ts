import { useSenders } from '../workbench/senders.ts';

useSenders({
  async share(session) {
    const { shareProgram } = await import('../features/programs/share/share-program.ts');
    await shareProgram(session);
  },
  async playWithFriend({ autosave, source }) {
    const { playWithFriend } = await import('../features/online/open-online.ts');
    await playWithFriend(autosave.id, { title: autosave.name, source });
  },
  async exportGame(session) {
    const { exportProgram } = await import('../features/programs/share/share-program.ts');
    await exportProgram(session);
  },
});

import { useSenders } from '../workbench/senders.ts';

useSenders({
  async share(session) {
    const { shareProgram } = await import('../features/programs/share/share-program.ts');
    await shareProgram(session);
  },
  async playWithFriend({ autosave, source }) {
    const { playWithFriend } = await import('../features/online/open-online.ts');
    playWithFriend({ title: autosave.name, source });
  },
  async exportGame({ autosave, source }) {
    const { exportGame } = await import('../features/play/export-game.ts');
    await exportGame(autosave.name, source);
  },
});

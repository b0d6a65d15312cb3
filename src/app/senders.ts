import { useSenders } from '../workbench/senders.ts';

useSenders({
  async share(session) {
    const { shareProgram } = await import('../features/programs/share/share-program.ts');
    await shareProgram(session);
  },
  async playWithFriend(game, workId) {
    const { playWithFriend } = await import('../features/online/open-online.ts');
    await playWithFriend(workId, game);
  },
  async exportGame(session) {
    const { exportProgram } = await import('../features/programs/share/share-program.ts');
    await exportProgram(session);
  },
});

declare module 'virtual:shipped-packs' {
  /** In the order of the course. See scripts/pack-plugin.ts. */
  const packs: readonly {
    readonly cover: import('../../packs/pack.ts').PackCover;
    readonly url: string;
    readonly filesUrl: string;
  }[];
  export default packs;
}

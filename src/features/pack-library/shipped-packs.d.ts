declare module 'virtual:shipped-packs' {
  /** In the order of the course. See scripts/pack-plugin.ts. */
  const packs: readonly {
    readonly cover: import('../../packs/pack.ts').PackCover;
    readonly checksum: string;
    /** Of a `BuiltPack`. */
    readonly url: string;
    /** The files, as a delta from the pack. */
    readonly filesDeltaUrl: string;
  }[];
  export default packs;
}

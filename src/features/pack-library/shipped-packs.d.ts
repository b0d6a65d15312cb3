declare module 'virtual:shipped-packs' {
  /** In the order of the course. See scripts/pack-plugin.ts. */
  const packs: readonly {
    readonly cover: import('../../packs/pack.ts').PackCover;
    readonly checksum: string;
    readonly url: string;
    readonly filesUrl: string;
    /** By language: the steps' texts and hints, already parsed. */
    readonly parsedTextUrls: Readonly<Record<string, string>>;
  }[];
  export default packs;
}

declare module 'virtual:shipped-packs' {
  /** In the order of the course. See scripts/pack-plugin.ts. */
  const packs: readonly {
    readonly cover: import('../../packs/pack.ts').PackCover;
    readonly checksum: string;
    readonly url: string;
    /** The files, with their YAML parsed, as a delta from the pack. */
    readonly filesDeltaUrl: string;
    /** By language: the steps' texts and hints, already parsed, as a delta from their Markdown. */
    readonly textsDeltaUrls: Readonly<Record<string, string>>;
  }[];
  export default packs;
}

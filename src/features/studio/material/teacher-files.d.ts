declare module 'virtual:teacher-files' {
  /** Addresses of `PackFiles` that no learner's page loads, by the id of a shipped pack. See scripts/pack-plugin.ts. */
  const urls: {
    /** The one file that the learners' copy lacks. */
    readonly notes: Readonly<Record<string, string>>;
    readonly modelTests: Readonly<Record<string, string>>;
  };
  export default urls;
}

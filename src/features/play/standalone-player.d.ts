declare module 'virtual:standalone-player' {
  /** Where the site keeps its `Player`, as JSON. */
  const url: string;
  export default url;
}

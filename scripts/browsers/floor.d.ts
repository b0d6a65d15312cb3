export const BROWSER_FLOOR: Record<'chrome' | 'firefox' | 'safari', string>;
export const BUILD_TARGET: string[];

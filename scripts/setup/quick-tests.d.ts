export const QUICK_FILES: string[];

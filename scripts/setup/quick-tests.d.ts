export const QUICK_FILES: string[];
export function filesThatShare(root: string): string[];

export function filesThatShare(root: string): string[];

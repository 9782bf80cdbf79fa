export function visiblePackages(root: string): Map<string, string>;
export function linkPackages(root: string, folder: string): void;

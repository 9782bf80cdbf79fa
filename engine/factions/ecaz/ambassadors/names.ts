export const AMBASSADORS = [
  'ecaz',
  'atreides',
  'bene-gesserit',
  'choam',
  'emperor',
  'fremen',
  'guild',
  'harkonnen',
  'ixians',
  'richese',
  'tleilaxu',
] as const;
export type Ambassador = (typeof AMBASSADORS)[number];

const TOKEN_NAMES: Readonly<Partial<Record<Ambassador, string>>> = {
  'bene-gesserit': 'Bene Gesserit',
  choam: 'CHOAM',
  guild: 'Spacing Guild',
  ixians: 'Ixian',
};

export function ambassadorName(token: Ambassador): string {
  return `${TOKEN_NAMES[token] ?? token.charAt(0).toUpperCase() + token.slice(1)} Ambassador`;
}

export const AMBASSADOR_NAMES: Readonly<Record<string, string>> = Object.fromEntries(
  AMBASSADORS.map((token) => [token, ambassadorName(token)]),
);

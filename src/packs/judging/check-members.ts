/** What a pack's script can call on `check`. */
export const CHECK_MEMBERS = [
  'random',
  'press',
  'screen',
  'caption',
  'console',
  'cards',
  'sounds',
  'answer',
  'clear',
  'fail',
] as const;

export type CheckMember = (typeof CHECK_MEMBERS)[number];

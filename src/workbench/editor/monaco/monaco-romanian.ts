/**
 * Monaco has no Romanian, so these are the words of its own that a learner meets. It looks each one up by a
 * number that changes between versions; a test compares the numbers and the English with Monaco's source.
 */
export const MONACO_ROMANIAN: readonly (readonly [slots: readonly number[], en: string, ro: string])[] = [
  // Find and replace
  [[2], 'Match Case', 'Ține cont de literele mari și mici'],
  [[3], 'Match Whole Word', 'Doar cuvinte întregi'],
  [[4], 'Use Regular Expression', 'Caută după un tipar (expresie regulată)'],
  [[6], 'Preserve Case', 'Păstrează literele mari și mici'],
  [[9], 'Error: {0}', 'Eroare: {0}'],
  [[12], ' or {0} for history', ' sau {0} pentru istoric'],
  [[13], ' ({0} for history)', ' ({0} pentru istoric)'],
  [[1025], 'Find / Replace', 'Caută și înlocuiește'],
  [[1026, 1027], 'Find', 'Caută'],
  [[1028], 'Previous Match', 'Rezultatul dinainte'],
  [[1029], 'Next Match', 'Rezultatul următor'],
  [[1030], 'Find in Selection', 'Caută doar în textul selectat'],
  [[1031, 1572, 1573], 'Close', 'Închide'],
  [[1032, 1033, 1034], 'Replace', 'Înlocuiește'],
  [[1035], 'Replace All', 'Înlocuiește peste tot'],
  [[1036], 'Toggle Replace', 'Arată sau ascunde înlocuirea'],
  [[1038], '{0} of {1}', '{0} din {1}'],
  [[1039], 'No results', 'Nu apare'],
  [[1040], '{0} found', '{0}'],
  [[1003, 1041, 1043], "{0} found for '{1}'", '„{1}”: {0}'],
  [[1042], "{0} found for '{1}', at {2}", '„{1}”: {0}, la {2}'],

  // The context menu
  [[872, 873, 874], 'Cut', 'Decupează'],
  [[876, 877, 878, 1193], 'Copy', 'Copiază'],
  [[880, 881, 882], 'Paste', 'Lipește'],
  [[1194], 'Copied to clipboard', 'Copiat'],

  // Suggestions, hints and hovers
  [[1197, 1564, 1574], 'Loading...', 'Se încarcă…'],
  [[1389], '{0}, hint', '{0}, indiciu'],
  [[1544, 1545, 1548], 'Insert', 'Alege'],
  [[1550], 'Show Less', 'Mai puțin'],
  [[1551], 'Show More', 'Mai mult'],
  [[1565], 'No suggestions.', 'Nicio sugestie.'],
  [[1566], 'Suggest', 'Sugestii'],
  [[1571], '{0}, docs: {1}', '{0}, explicație: {1}'],
  [[1576], 'Read More', 'Citește mai mult'],

  // Quick fixes
  [[895, 899], 'No code actions available', 'Aici nu este nimic de reparat automat'],
  [[925], 'Quick Fix', 'Repară'],
  [[938], 'Show Code Actions. Preferred Quick Fix Available ({0})', 'Vezi cum poți repara ({0})'],
  [[939], 'Show Code Actions ({0})', 'Vezi cum poți repara ({0})'],
  [[940], 'Show Code Actions', 'Vezi cum poți repara'],
  [[1743], '{0} to Apply', 'Apasă {0} ca să repari'],
  [[1751], 'Action Widget', 'Reparații'],

  // Very long lines
  [[854], 'Show more ({0})', 'Arată mai mult ({0})'],
  [[855], '{0} chars', 'caractere: {0}'],
];

export function romanianWords(): string[] {
  const words: string[] = [];
  for (const [slots, , ro] of MONACO_ROMANIAN) for (const slot of slots) words[slot] = ro;
  return words;
}

// The learner's objects, whatever their names.
const objectsOf = (kind) => Object.values(globalThis).filter((value) => value instanceof kind);
const names = (cards) => cards.map((card) => card?.nom ?? 'Aucun').join(', ') || '—';
const decks = objectsOf(Pioche);
const players = objectsOf(Player);

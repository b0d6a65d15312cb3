const names = (cards) => cards.map((card) => card?.nom ?? String(card ?? 'Aucun')).join(', ') || '—';

/** Lets a new player draw from a deck of these cards, and counts what the deck is asked. */
function drawFrom(...wanted) {
  const cards = quartiers(wanted);
  const deck = Pioche([...cards]);
  const player = Player('Ana');
  const result = { cards, deck, player, draws: 0, given: names(cards) };
  deck.pioche = () => {
    result.draws++;
    return Pioche.prototype.pioche.call(deck);
  };
  player.tire(deck);
  return result;
}

const TOPS = [
  ['Caserne', 'Taverne'],
  ['Église', 'Château'],
  ['Marché', 'Prison'],
  ['Palais', 'Port'],
];
const results = TOPS.map((top) => drawFrom(...top, 'Manoir', 'Temple', 'Forteresse'));

// Going from one open card to the next. The place is noted as a card opens, so moving or archiving it does not lose it.

import { addressedCard, CARD, CARDS, cardWith } from "./dom.js";
import { loadMore } from "./more.js";

let place = null; // { card, holder, earlier, later }: ids, and of the neighbours the nearest first
let turn = Promise.resolve();

for (const type of ["otter:refreshed", "DOMContentLoaded"]) document.addEventListener(type, notePlace);

/** `way` is +1 for the next card of the list, and -1 for the one before. */
export function openBeside(way) {
  turn = turn.then(async () => {
    notePlace();
    const from = place;
    const neighbour = from && (await neighbourOf(from, way));
    if (place !== from || !neighbour) return;
    neighbour.querySelector("a").click();
    neighbour.scrollIntoView({ block: "nearest", inline: "nearest" });
    notePlace();
  }).catch(reportError);
}

function notePlace() {
  const card = addressedCard();
  if (card === place?.card) return;
  // A card that was opened by its address may be further down than its list has loaded.
  const holder = cardWith(card)?.closest(CARDS) ?? document.getElementById(`list-${document.querySelector(".card-view")?.dataset.inList}`);
  place = card && holder ? { card, holder, ...neighboursIn(holder, card) } : null;
}

function neighboursIn(holder, card) {
  const ids = cardsIn(holder).map((each) => each.dataset.card);
  const at = ids.indexOf(card);
  return at < 0 ? {} : { earlier: ids.slice(0, at).reverse(), later: ids.slice(at + 1) };
}

async function neighbourOf(from, way) {
  const { card, holder } = from;
  while (!from.earlier && (await loadMore(holder))) Object.assign(from, neighboursIn(holder, card));
  if (!from.earlier) return way > 0 ? cardsIn(holder)[0] : null;
  const stillThere = (ids) => {
    const faces = new Map(cardsIn(holder).map((each) => [each.dataset.card, each]));
    return faces.get(ids.find((id) => faces.has(id)));
  };
  if (way < 0) return stillThere(from.earlier);
  const known = new Set([card, ...from.earlier]);
  const next = () => stillThere(from.later) ?? cardsIn(holder).slice(cardsIn(holder).indexOf(stillThere([card, ...from.earlier])) + 1).find((each) => !known.has(each.dataset.card));
  while (!next() && (await loadMore(holder)));
  return next();
}

function cardsIn(holder) {
  return [...holder.querySelectorAll(CARD)];
}

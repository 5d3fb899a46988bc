// Moving a card with the mouse or the keyboard. `move(card, list, before)` takes ids.

const DRAG_PIXELS = 5;
const EDGE_PIXELS = 40;

function placeAt(x, y, card) {
  const list = [...document.querySelectorAll(".list")].find((each) => {
    const box = each.getBoundingClientRect();
    return x >= box.left - 4 && x <= box.right + 4;
  });
  const isBelow = (each) => each !== card && y < each.getBoundingClientRect().top + each.offsetHeight / 2;
  return list && { list, before: [...list.querySelectorAll(".card")].find(isBelow) };
}

function drag(start, card, lists, move) {
  const ended = new AbortController();
  const listen = (name, listener) => addEventListener(name, listener, { signal: ended.signal });
  let ghost, place;
  const mark = (at) => {
    document.querySelector(".target")?.classList.remove("target");
    (at?.before ?? at?.list.querySelector("ul"))?.classList.add("target");
    place = at;
  };
  const end = () => {
    ended.abort();
    ghost?.remove();
    card.classList.remove("lifted");
    mark(undefined);
  };
  listen("pointermove", ({ clientX: x, clientY: y }) => {
    if (!ghost) {
      if (Math.hypot(x - start.clientX, y - start.clientY) < DRAG_PIXELS) return;
      const { left, top, width } = card.getBoundingClientRect();
      ghost = Object.assign(card.cloneNode(true), { id: "ghost", inert: true });
      Object.assign(ghost.style, { left: `${left}px`, top: `${top}px`, width: `${width}px` });
      document.body.append(ghost);
      card.classList.add("lifted");
    }
    ghost.style.translate = `${x - start.clientX}px ${y - start.clientY}px`;
    lists.scrollLeft += 12 * ((x > innerWidth - EDGE_PIXELS) - (x < EDGE_PIXELS));
    mark(placeAt(x, y, card));
  });
  listen("pointerup", () => {
    const at = place;
    end();
    const stays = at?.list.contains(card) && at.before === (card.nextElementSibling ?? undefined);
    if (at && !stays) move(card.id, at.list.id, at.before?.id);
  });
  listen("pointercancel", end);
  listen("keydown", ({ key }) => key === "Escape" && end());
}

function onArrow(event, card, move) {
  const list = card.closest(".list");
  const beside = { ArrowLeft: list.previousElementSibling, ArrowRight: list.nextElementSibling }[event.key];
  const next = { ArrowUp: card.previousElementSibling, ArrowDown: card.nextElementSibling }[event.key];
  if (!beside && !next) return;
  event.preventDefault();
  if (!event.shiftKey) (next ?? beside.querySelector(".card, input"))?.focus();
  else if (beside) move(card.id, beside.id, beside.querySelector(".card")?.id);
  else move(card.id, list.id, (event.key === "ArrowUp" ? next : next.nextElementSibling)?.id);
}

export function letCardsMove(lists, move) {
  const canMove = () => lists.classList.contains("writable");
  lists.addEventListener("pointerdown", (event) => {
    const card = event.target.closest(".card");
    // A finger scrolls, and has the menu.
    const isDrag = event.button === 0 && event.pointerType !== "touch" && !event.target.closest(".move");
    if (card && isDrag && canMove()) drag(event, card, lists, move);
  });
  lists.addEventListener("keydown", (event) => {
    if (event.target.matches(".card") && (canMove() || !event.shiftKey)) onArrow(event, event.target, move);
  });
}

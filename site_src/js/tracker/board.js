// The board: the scene, each piece with the moves that it can make, and the moves that belong to no piece.
// `act` has `move(id, piece)`, `statBlock(piece)` and `hasStatBlock(piece)`.

import { button, fold, h, mainButton, quietButton, unlessSame } from "../widgets/dom.js";
import { drawn } from "../widgets/links.js";

const MOST_MOVES_SHOWN = 4;
const UPKEEP = ["edit", "remove"];

function moveButton(move, act, piece, draw = button) {
  return draw(move.title, () => act.move(move.id, piece?.id), {
    "data-move": move.id,
    "data-key": move.id,
    title: move.summary || null,
    "aria-label": piece && `${move.title}: ${piece.name}`,
  });
}

const row = (...buttons) => h("div", { class: "bb-buttons" }, buttons);

function drawPiece(piece, own, act) {
  const first = own.length > MOST_MOVES_SHOWN + 1 ? own.slice(0, MOST_MOVES_SHOWN) : own;
  const buttons = (some) => some.map((move) => moveButton(move, act, piece));
  const rest = row(
    buttons(own.slice(first.length)),
    act.hasStatBlock(piece) && quietButton("Stat block", () => act.statBlock(piece)),
    moveButton({ id: "remove", title: "Remove" }, act, piece, quietButton),
  );
  return h(
    "section",
    { class: "bb-panel bb-piece", "data-key": piece.id, "data-piece": piece.name, "aria-label": piece.name },
    h(
      "div",
      { class: "bb-panel__head" },
      h("h2", null, piece.name),
      moveButton({ id: "edit", title: "Edit", summary: "Set any value by hand." }, act, piece, quietButton),
    ),
    h("div", { class: "bb-answer" }, drawn(piece.html)),
    row(buttons(first), fold("more", "More", rest)),
  );
}

function drawScene({ scene, moves }, act) {
  const own = moves.filter((move) => !move.piece && !move.refused && !move.adds);
  return h(
    "section",
    { class: "bb-panel bb-scene", "data-key": "scene", "data-piece": "scene", "aria-label": "Scene" },
    h(
      "div",
      { class: "bb-panel__head" },
      h("h2", null, "Scene"),
      scene.editable && moveButton({ id: "edit", title: "Edit" }, act, { id: "scene", name: "Scene" }, quietButton),
    ),
    h("div", { class: "bb-answer" }, drawn(scene.html)),
    row(own.map((move) => moveButton(move, act))),
  );
}

function drawRefused(moves) {
  const refused = moves.filter((move) => move.refused && !UPKEEP.includes(move.id));
  const lines = refused.map((move) =>
    h("li", { "data-refused": move.id }, h("b", null, move.title), " ", move.refused),
  );
  return refused.length > 0 && fold("refused", `Not possible now (${refused.length})`, h("ul", null, lines));
}

/** `place` holds the board as last drawn. Most moves change one or two pieces, and only those are drawn again. */
export function drawBoard(board, act, place) {
  const { pieces, moves } = board;
  const empty = pieces.length === 0;
  const cards = new Map([...place.querySelectorAll(".bb-piece")].map((element) => [element.dataset.key, element]));
  const card = (piece) => {
    const own = moves.filter((move) => !UPKEEP.includes(move.id) && move.actors.includes(piece.id));
    const source = JSON.stringify([piece, own.map(({ id }) => id)]);
    return unlessSame(cards.get(piece.id), source, () => drawPiece(piece, own, act));
  };
  const adding = moves
    .filter((move) => move.adds && !move.refused)
    .map((move) => moveButton(move, act, null, empty ? mainButton : button));
  return [
    empty
      ? h("p", { class: "bb-invitation" }, "Nobody is here yet. Add the sides from the samples, or build your own.")
      : drawScene(board, act),
    h("div", { class: "bb-pieces", "data-key": "pieces" }, pieces.map(card)),
    h("div", { class: "bb-buttons bb-adding", "data-key": "adding" }, adding),
    !empty && drawRefused(moves),
  ];
}

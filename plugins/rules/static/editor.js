// The form in which a rule is written, previewed and saved. It is loaded only on the Rules page.

import { call, refresh, undoable } from "/static/app.js";
import { clause, stepClause, triggerClauses } from "./clauses.js";
import { element } from "./controls.js";

const NEW_STEP = { tool: "edit_card", arguments: { add_assignees: [] } };

document.addEventListener("click", (event) => {
  const button = event.target.closest("[data-edit-rule]");
  if (!button) return;
  const place = document.getElementById("rules-editor");
  const { board } = place.closest("[data-board]").dataset;
  const form = ruleForm(JSON.parse(button.dataset.editRule), JSON.parse(place.dataset.choices), board, () => {
    form.remove();
    button.focus();
  });
  place.replaceChildren(form);
  form.querySelector("input").focus();
});

function ruleForm(rule, choices, board, close) {
  const name = element("input", { class: "wide", "aria-label": "Name", value: rule.name, maxlength: 100, required: true, placeholder: "History shows it as who made each change", autocomplete: "off" });
  const trigger = triggerClauses(rule, choices);
  const steps = new Set();
  const stepsNode = element("div", { class: "stack" });
  const answer = element("div", { role: "status" });

  function addStep(given) {
    const step = stepClause(given, choices, () => (steps.delete(step), step.node.remove(), allowRemoving()));
    steps.add(step);
    stepsNode.append(step.node);
    allowRemoving();
  }
  function allowRemoving() {
    for (const each of steps) each.removeButton.hidden = steps.size < 2;
  }
  const read = () => ({ ...trigger.read(), then: [...steps].map((each) => each.read()) });

  async function attempt(work) {
    if (form.ariaBusy) return;
    form.ariaBusy = "true";
    try {
      await work();
    } catch (error) {
      const isSearch = error.details?.field === "only";
      const message = isSearch ? error.details.message.replace(/^only:/, "The search:") : error.message.replace(/^Then (?=\d)/, "Step ");
      answer.replaceChildren(element("p", { class: "notice", role: "alert" }, message));
    } finally {
      form.ariaBusy = null;
    }
  }
  async function preview() {
    answer.replaceChildren(previewOf(await call("preview_rule", { board, name: name.value.trim() || undefined, ...read() })));
  }
  async function save() {
    const values = { name: name.value, ...read() };
    await undoable("Rule saved.", (send) => (rule.id ? send("edit_rule", { rule: rule.id, ...values }) : send("add_rule", { board, ...values })));
    close();
    await refresh();
  }

  const button = (text, onclick, look = "") => element("button", { type: "button", class: `button ${look}`, onclick }, text);
  const form = element(
    "form",
    { class: "rule-form box stack", "aria-label": "Rule", "data-local": true, onsubmit: (event) => (event.preventDefault(), attempt(save)), oninput: () => answer.replaceChildren() },
    clause("Name", name),
    ...trigger.nodes,
    stepsNode,
    clause("", button("Add a step", () => addStep(NEW_STEP), "small"), element("span", { class: "muted" }, "Text can hold {card}, {card.title}, {person} and {today+3}.")),
    answer,
    element("div", { class: "row end" }, button("Cancel", close, "quiet"), button("Preview", () => attempt(preview)), element("button", { class: "button primary" }, "Save rule")),
  );
  for (const step of rule.then ?? [NEW_STEP]) addStep(step);
  return form;
}

function previewOf({ sentence, cards, total, board, note, fired_in_last_30_days: times }) {
  const effect = ({ changes, problem }) => (problem ? `would not change. ${problem}` : changes.join("; ") || "nothing to change");
  const fit = `${total === 1 ? "1 card fits" : `${total} cards fit`} now${cards.length < total ? `; these are the first ${cards.length}` : ""}.`;
  return element(
    "div",
    { class: "preview stack" },
    element("b", {}, sentence),
    element("p", {}, `Its trigger happened ${times === 1 ? "once" : `${times} times`} in the last 30 days. ${board ? `Now: ${effect(board)}` : fit}`),
    note && element("p", { class: "notice" }, note),
    cards.length && element("ul", { tabindex: 0, "aria-label": "Cards that fit" }, ...cards.map((card) => element("li", {}, `#${card.number} ${card.title}: `, element("span", { class: "muted" }, effect(card))))),
    element("p", { class: "muted" }, "Nothing has been changed. Once saved, the rule waits for its trigger."),
  );
}

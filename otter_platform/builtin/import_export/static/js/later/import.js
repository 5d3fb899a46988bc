// The import page: choose a file, settle how it is read, confirm, and watch it load.

import { local, on } from "../dom.js";
import * as views from "./import-views.js";
import { Refusal } from "../delivery.js";
import { call } from "../operations.js";

const POLL_MS = 400;
const zone = document.getElementById("import-drop");
const stage = local("div", { id: "import-stage", class: "stack" });
let file, title, options, mapping;
let corrections; // the options in groups: each is about one list, priority or field of the file
let inUtc = false;
let latest = 0; // a later step overtakes the replies to an earlier one

if (zone) {
  zone.after(stage);
  on("change", "#import-file", (_, input) => {
    choose(input.files[0]);
    input.value = ""; // so that the same file can be chosen again once it is corrected
  });
  for (const type of ["dragover", "dragleave", "drop"]) document.addEventListener(type, dragged);
  on("input", "#import-title", (_, input) => (title = input.value));
  on("change", "#import-stage select", (_, select) => {
    const { option, column, group } = select.dataset;
    if (option === undefined) mapping.set(column, select.value);
    else (group ? corrections : options).set(option, select.value);
    preview(select);
  });
  on("submit", "#import-stage form", (event, form) => {
    event.preventDefault();
    const button = form.querySelector("[data-start]");
    if (button) return start(button.dataset.start === "again");
    for (const [name, value] of new FormData(form)) options.set(name, value);
    return preview();
  });
  const running = new URLSearchParams(location.search).get("id");
  if (running) step(views.progress("Importing…"), (isCurrent) => follow(running, isCurrent));
}

function dragged(event) {
  if (!event.dataTransfer.types.includes("Files")) return;
  event.preventDefault();
  zone.classList.toggle("taking", event.type === "dragover");
  if (event.type === "drop") choose(event.dataTransfer.files[0]);
}

function choose(chosen) {
  if (!chosen) return;
  [file, title, options, mapping, corrections] = [chosen, undefined, new Map(), new Map(), new Map()];
  history.replaceState(null, "", "/import");
  const largest = Number(zone.dataset.largestMb);
  if (file.size <= largest * 2 ** 20) return preview();
  const message = `${file.name} is larger than ${largest} MB.`;
  const advice = "The server's operator can raise OTTER_MAX_IMPORT_MB, or import it with the otter import command.";
  return step(views.problem(`${message} ${advice}`), () => {});
}

function request() {
  const answers = (given) => [...given].map(([name, value]) => ({ name, value }));
  // A browser may know a zone that the server does not, or only by an old name.
  const time_zone = inUtc ? "UTC" : Intl.DateTimeFormat().resolvedOptions().timeZone;
  return { file, title: title?.trim() || undefined, time_zone, options: answers([...options, ...corrections]), mapping: answers(mapping) };
}

/** After a correction in `changed`, the form stays until its successor has come, and stays if that is refused. */
function preview(changed) {
  return step(changed ? null : views.progress(`Reading ${file.name}…`), async () => {
    try {
      return views.preview(file, await previewed(changed), title);
    } catch (error) {
      if (error.details?.code === "needs_choice") return views.question(file, error.details);
      throw error;
    }
  }, changed);
}

async function previewed(changed) {
  try {
    return await call("preview_import", request());
  } catch (error) {
    if (error.details?.field === "time_zone" && !inUtc) inUtc = true;
    else if (corrections.delete(error.details?.option)) return previewed(changed); // what it was about has gone
    else if (changed?.dataset.option && !changed.dataset.group && mapping.size) mapping.clear(); // another sheet has other columns
    else throw error;
    return previewed(changed);
  }
}

function start(again) {
  return step(views.progress(`Sending ${file.name}…`), async (isCurrent) => {
    const { id } = await call("start_import", { ...request(), again });
    history.replaceState(null, "", `/import?id=${id}`); // a reload goes on watching
    return follow(id, isCurrent);
  });
}

async function follow(id, isCurrent) {
  while (isCurrent()) {
    // The import goes on while the server cannot be reached. Such a refusal has no code.
    const state = await call("show_import", { id }).catch((error) => {
      if (error.details?.code && error.details.code !== "unavailable") throw error;
      return {};
    });
    if (state.report) return views.finished(state.report);
    if (state.error) throw new Refusal(state.error);
    if (state.total && isCurrent()) {
      stage.querySelector("#import-status").textContent = "Importing… You can leave this page.";
      stage.querySelector("progress").value = state.written / state.total;
    }
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
  return null;
}

/** Show `meanwhile`, and then what `work` gives. */
async function step(meanwhile, work, changed) {
  const mine = ++latest;
  const isCurrent = () => mine === latest;
  if (meanwhile) stage.replaceChildren(meanwhile);
  else stage.setAttribute("aria-busy", "true");
  let next, refusal;
  try {
    next = await work(isCurrent);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    refusal = views.problem(error.message);
  }
  if (!isCurrent()) return;
  stage.removeAttribute("aria-busy");
  if (refusal && changed) {
    stage.querySelector(".error")?.remove();
    changed.closest(".fields").after(refusal);
    stage.querySelector("[data-start]").disabled = true;
  } else if (refusal ?? next) {
    stage.replaceChildren(refusal ?? next);
    const isSame = ({ dataset }) => ["option", "column"].every((key) => dataset[key] === changed?.dataset[key]);
    ([...stage.querySelectorAll("select")].find(isSame) ?? stage.querySelector("h2"))?.focus();
  }
}

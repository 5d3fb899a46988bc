// Pages only read. The modules in js/ send what a form names to the JSON API, then bring the page up to date.
// A page loads them all. Each listens on the document, so whatever a refresh brings in works at once.
// What is exported here is for a plugin's plugin.js: docs/plugins/panels.md describes it.

export { toast } from "./js/messages.js";
export { call } from "./js/operations.js";
export { hold, refresh } from "./js/refresh.js";
export { undoable } from "./js/undo.js";

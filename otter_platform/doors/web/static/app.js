// Pages only read. These modules send what a form names to the JSON API, then bring the page up to date.
// Each listens on the document, so whatever a refresh brings in works at once.

import "./js/ask.js";
import "./js/copy.js";
import "./js/drag.js";
import "./js/forms.js";
import "./js/menus.js";
import "./js/more.js";
import "./js/navigation.js";
import "./js/picker.js";
import "./js/quick-add.js";

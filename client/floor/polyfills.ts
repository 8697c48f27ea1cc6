/** What browsers near the floor lack. Others never load this. Name each addition in `tests/floor/excused.ts` too. */
import "core-js/modules/es.array.at";
import "core-js/modules/es.array.find-last";
import "core-js/modules/es.array.find-last-index";
// Chromium 69 does not keep equal items in order.
import "core-js/modules/es.array.sort";
import "core-js/modules/es.array.to-reversed";
import "core-js/modules/es.array.to-sorted";
import "core-js/modules/es.array.to-spliced";
import "core-js/modules/es.array.with";
import "core-js/modules/es.global-this";
import "core-js/modules/es.object.from-entries";
import "core-js/modules/es.object.has-own";
import "core-js/modules/es.promise.all-settled";
import "core-js/modules/es.string.at-alternative";
import "core-js/modules/es.string.match-all";
import "core-js/modules/es.string.replace-all";
import "core-js/modules/web.queue-microtask";
// @ts-expect-error: it has no types
import matchHas from "css-has-pseudo/browser";
import { supplyDialogs } from "./dialog";
import { supplyFlexGap } from "./flexGap";
import { supplyFormats } from "./formats";

supplyDialogs();
supplyFlexGap();
supplyFormats();
if (!CSS.supports("selector(:has(a))")) matchHas(document, { observedAttributes: ["data-phase"] });

// One variant's part of the settings: a checkbox, and fields made from its options_schema.

import { button, make } from "./dom.js";
import { say } from "./texts.js";

/**
 * @typedef {import("./types.js").Choice} Choice
 * @typedef {Choice["options"][string]} Value
 * @typedef {{type: string | string[], default?: Value, enum?: Value[], minimum?: number,
 *   maximum?: number, description?: string}} Property
 * @typedef {{name: string, summary: string, schema: {properties: Record<string, Property>}}} Listed
 */

/**
 * Return a labelled field, and a function that reads it.
 * @param {string} name
 * @param {Property} property
 * @param {Value} value
 * @returns {[HTMLElement, () => Value]}
 */
function field(name, property, value) {
  const types = [property.type].flat();
  const choices = property.enum ?? (types.includes("boolean") ? [null, true, false] : null);
  /** @param {HTMLElement} input */
  const labelled = (input) => {
    const words = make("span", {}, make("code", {}, name), " ", property.description);
    return make("label", { class: "option" }, input, words);
  };
  if (choices) {
    const options = choices.map((each) => {
      return make("option", { selected: each === value }, say(String(each ?? "usual")));
    });
    const select = make("select", {}, ...options);
    return [labelled(select), () => choices[select.selectedIndex]];
  }
  const isNumber = types.includes("integer");
  const { minimum: min, maximum: max } = property;
  const input = make("input", { type: isNumber ? "number" : "text", min, max, value });
  if (!isNumber) return [labelled(input), () => input.value];
  return [labelled(input), () => (input.value ? Number(input.value) : (property.default ?? null))];
}

/**
 * @param {Listed} variant
 * @param {Choice[]} chosen The copies of it that the current game has.
 */
export function variantForm({ name, summary, schema }, chosen) {
  /** @type {Set<() => Choice>} */
  const readers = new Set();
  const copies = make("div", { class: "copies", hidden: chosen.length === 0 });
  const changed = () => copies.dispatchEvent(new Event("input", { bubbles: true }));

  /** @param {Choice["options"]} values */
  function addCopy(values) {
    const fields = Object.entries(schema.properties).map(([key, property]) => {
      return /** @type {const} */ ([
        key,
        ...field(key, property, values[key] ?? property.default ?? null),
      ]);
    });
    const read = () => ({
      name,
      options: Object.fromEntries(fields.map(([k, , get]) => [k, get()])),
    });
    const copy = make("div", {}, ...fields.map(([, element]) => element));
    const remove = () => {
      readers.delete(read);
      copy.remove();
      more.focus();
      changed();
    };
    if (readers.size > 0) copy.append(button(say("remove"), remove));
    readers.add(read);
    more.before(copy);
  }

  const addSeat = () => {
    addCopy({ seat: Math.max(...[...readers].map((read) => Number(read().options.seat))) + 1 });
    changed();
  };
  const more = button(say("anotherSeat"), addSeat, { hidden: !("seat" in schema.properties) });
  copies.append(more);
  for (const { options } of chosen.length > 0 ? chosen : [{ options: {} }]) addCopy(options);

  const box = make("input", { type: "checkbox", name, checked: chosen.length > 0 });
  box.addEventListener("input", () => {
    copies.hidden = !box.checked;
  });
  const label = make("label", {}, box, make("span", {}, make("b", {}, name), " ", summary));
  return {
    element: make("div", { class: "variant", "data-variant": name }, label, copies),
    read: () => (box.checked ? [...readers].map((read) => read()) : []),
  };
}

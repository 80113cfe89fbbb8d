// One variant's part of the settings: a checkbox, and fields made from its options_schema.

import { button, make, refill } from "./dom.js";
import { say } from "./texts.js";

/**
 * @typedef {import("./types.js").Choice} Choice
 * @typedef {Choice["options"][string]} Value
 * @typedef {{type: string | string[], default?: Value, minimum?: number, maximum?: number,
 *   description?: string}} Property
 * @typedef {{name: string, summary: string, schema: {properties: Record<string, Property>}}} Listed
 * @typedef {{input: HTMLElement, read: () => Value, nameSeats?: (names: string[]) => void}} Field
 */

const LONGEST_LIST = 40; // a number with more choices than this is typed

/**
 * @param {string} key
 * @param {Property} property
 * @param {Value} value
 * @returns {Field}
 */
function field(key, { type, minimum = 0, maximum = Infinity }, value) {
  const types = [type].flat();
  const none = types.includes("null") ? [null] : [];
  if (key === "seat") return seatField(none, value);
  if (types.includes("boolean")) return listField([...none, true, false], value);
  if (types.includes("integer") && maximum - minimum < LONGEST_LIST) {
    const numbers = Array.from({ length: maximum - minimum + 1 }, (_, n) => minimum + n);
    return listField([...none, ...numbers], value);
  }
  const isNumber = types.includes("integer");
  const input = make("input", { value, inputmode: isNumber && "numeric", autocomplete: "off" });
  if (!isNumber) return { input, read: () => input.value };
  // What is not a number goes to the library as text, to be refused by name.
  const read = () => {
    const text = input.value.trim();
    return /^\d{1,9}$/.test(text) ? Number(text) : text === "" && none.length > 0 ? null : text;
  };
  return { input, read };
}

/**
 * @param {Value[]} choices
 * @param {Value} value
 */
export function listField(choices, value) {
  const options = choices.map((each) =>
    make("option", { selected: each === value }, say(String(each ?? "usual"))),
  );
  const input = make("select", {}, ...options);
  return { input, read: () => choices[input.selectedIndex] };
}

/**
 * @param {null[]} none
 * @param {Value} value
 */
function seatField(none, value) {
  const input = make("select", {}, make("option", { value: value ?? "" }));
  const read = () => (input.value === "" ? null : Number(input.value));
  /** @param {string[]} names */
  const nameSeats = (names) => {
    const chosen = input.value;
    const options = [
      ...none.map(() => make("option", { value: "" }, say("everyone"))),
      ...names.map((name, seat) => make("option", { value: seat }, name)),
    ];
    if (input.textContent === options.map((option) => option.textContent).join("")) return;
    refill(input, ...options);
    input.value = chosen;
    if (input.selectedIndex < 0) input.selectedIndex = 0; // that seat has gone
  };
  return { input, read, nameSeats };
}

/**
 * @param {Listed} variant
 * @param {Choice[]} chosen The copies of it that the current game has.
 */
export function variantForm({ name, summary, schema }, chosen) {
  /** @type {Set<Record<string, Field>>} */
  const copies = new Set();
  /** @type {string[]} */
  let seatNames = [];
  const details = make("div", { class: "copies", hidden: chosen.length === 0 });
  const changed = () => details.dispatchEvent(new Event("input", { bubbles: true }));

  /** @param {Choice["options"]} values */
  function addCopy(values) {
    /** @type {Record<string, Field>} */
    const fields = {};
    const element = make("div");
    for (const [key, property] of Object.entries(schema.properties)) {
      if (name === "house" && key === "dominoes") continue; // it stands beside the names
      fields[key] = field(key, property, values[key] ?? property.default ?? null);
      fields[key].input.dataset.option = key;
      element.append(make("label", { class: "option" }, fields[key].input, property.description));
    }
    const remove = () => {
      copies.delete(fields);
      element.remove();
      more.focus();
      changed();
    };
    if (copies.size > 0) element.append(button(say("remove"), remove));
    copies.add(fields);
    more.before(element);
  }

  const addSeat = () => {
    const taken = [...copies].map((fields) => fields.seat.read());
    addCopy({ seat: [...seatNames.keys()].find((seat) => !taken.includes(seat)) ?? 0 });
    nameSeats(seatNames);
    changed();
  };
  /** @param {string[]} names */
  function nameSeats(names) {
    seatNames = names;
    for (const fields of copies) fields.seat?.nameSeats?.(names);
  }
  const more = button(say("anotherSeat"), addSeat, { hidden: !("seat" in schema.properties) });
  details.append(more);
  for (const { options } of chosen.length > 0 ? chosen : [{ options: {} }]) addCopy(options);

  const box = make("input", { type: "checkbox", name, checked: chosen.length > 0 });
  box.oninput = () => {
    details.hidden = !box.checked;
  };
  const label = make("label", {}, box, make("span", {}, summary, " ", make("code", {}, name)));
  const element = make("div", { class: "variant" }, label, details);
  /** @param {Record<string, Field>} fields */
  const optionsIn = (fields) =>
    Object.fromEntries(Object.entries(fields).map(([key, { read }]) => [key, read()]));
  return {
    name,
    element,
    nameSeats,
    read: () =>
      box.checked ? [...copies].map((fields) => ({ name, options: optionsIn(fields) })) : [],
    /** @param {boolean} isAtFault */
    mark(isAtFault) {
      element.classList.toggle("at-fault", isAtFault);
      box.ariaInvalid = String(isAtFault);
    },
  };
}

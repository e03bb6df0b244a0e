/** What the server sends (quizzes/frames.py), and what every form's widget offers. */

/**
 * @typedef {object} Face One side of a country: a text, a picture, or only a picture's description.
 * @property {"country" | "capital" | "flag" | "map" | "own"} facet
 * @property {string} [label] What the facet is called for this kind of place.
 * @property {string} [text]
 * @property {import("../learning/names.js").SecondName | null} [second]
 * @property {boolean} [hidden] An option that is left out for this pupil.
 * @property {string} [picture]
 * @property {string | null} [sketch] A skill's map, as SVG.
 * @property {string} [description] What a flag or a map shows, without naming the country.
 */

/**
 * @typedef {object} Question
 * @property {"choice" | "typed" | "map" | "pairs" | "several" | "pin"} form
 * @property {string} shown A facet or a skill.
 * @property {Face["facet"]} asked
 * @property {string} prompt
 * @property {string[]} [names] Of places in the prompt.
 * @property {string} typing_label
 * @property {boolean} [is_number]
 * @property {{src: string, alt: string} | null} [illustration] A teacher's picture.
 * @property {string} [map_label]
 * @property {Face[]} clues
 * @property {Face[]} options
 * @property {boolean} [is_on_the_wall] Its options keep the numbers that the class sees.
 * @property {boolean} text_only
 * @property {string} map_source
 * @property {import("../learning/map/types.js").Scene | null} scene
 */

/** @typedef {number | string | number[] | null} Answer Null is "I don't know". */

/**
 * @typedef {object} Feedback
 * @property {boolean} correct
 * @property {Answer} answer
 * @property {Answer} right_answer
 * @property {string} explanation
 * @property {string} [key] The right answer to a teacher's question, in words.
 * @property {boolean} nearly A typed answer that is wrong, but close.
 * @property {{correct: boolean, country: string, card: string, right: Face, taken_for: string}[]} results
 * @property {Face | null} picked What a wrong option really belongs to.
 * @property {import("../learning/map/types.js").Scene | null} scene A skill has none, and no card.
 * @property {string | null} [sketch]
 * @property {string} map_source
 */

/**
 * @typedef {object} Widget
 * @property {HTMLElement} root
 * @property {HTMLElement} [firstFocus] Where the focus starts, if not on the question.
 * @property {() => Answer} [draft] An answer that is filled in but not sent, or null.
 * @property {(answer: Answer) => void} hold Show this answer as given, and take no other.
 * @property {(answer: Answer) => void} fill Show this answer, which can still be changed.
 * @property {() => void} release Take answers again.
 * @property {(feedback: Feedback) => void} reveal
 */

export {};

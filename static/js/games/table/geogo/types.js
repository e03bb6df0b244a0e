/**
 * What games/frames/geogo.py sends.
 * @typedef {import("../cards.js").Card} Card
 * @typedef {import("../../../web/live/connection.js").Frame} Frame
 * @typedef {{seat: number, hand: number, tops: (Card | null)[], heights: number[]}} Other
 *
 * @typedef {object} View
 * @property {"lay" | "draw" | "last" | "over"} phase
 * @property {Card[]} hand
 * @property {Card[][]} stacks Each from the bottom up.
 * @property {Other[]} others
 * @property {Card | null} top_discard
 * @property {number} discard_count
 * @property {number} deck_count
 * @property {boolean} reshuffled
 * @property {number[]} points For a stack of one card, two cards and so on.
 * @property {boolean} doubles
 * @property {boolean} mistakes_cost
 *
 * @typedef {{card: Card, from: number, to: number, mistake: boolean, why: string}} Correction
 * @typedef {{number: number, country: string, cards: Card[], doubled: boolean, points: number}} ScoredStack
 * @typedef {{corrections: Correction[], stacks: ScoredStack[], mistake_points: number}} Check
 */

export {};

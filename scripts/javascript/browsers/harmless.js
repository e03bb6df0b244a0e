/** Features that may be used although a supported browser lacks them, by their paths in MDN's data. */

export const HARMLESS = [
  // The device has no such thing: a mouse, a touch screen or forced colours.
  "api.Element.touchend_event",
  "api.Element.touchmove_event",
  "api.Element.touchstart_event",
  "api.Element.wheel_event",
  "api.Touch",
  "api.TouchEvent",
  "api.TouchList",
  "css.at-rules.media.forced-colors",
  "css.properties.cursor",
  "css.properties.forced-color-adjust",
  "css.properties.resize",
  // The button for it is hidden.
  "api.Document.exitFullscreen",
  "api.Document.fullscreenElement",
  "api.Document.fullscreenEnabled",
  "api.Element.requestFullscreen",
  // Reached only through `navigator.wakeLock?.`. The screen sleeps as usual.
  "api.WakeLock",
  // The page may scroll to what gets the focus, or a field needs a tap.
  "api.HTMLElement.focus.options_preventScroll_parameter",
  "css.properties.user-select.all",
  "html.global_attributes.autofocus",
  // `spellcheck` and `autocomplete` do its job there.
  "html.global_attributes.autocorrect",
  "html.global_attributes.writingsuggestions",
  // The device has no keyboard on its screen.
  "html.global_attributes.autocapitalize",
  // Lines break less evenly.
  "css.properties.text-wrap",
  // The print dialog chooses the paper and its margins, and a sheet's preview scrolls sideways.
  "css.at-rules.page",
  "css.properties.zoom",
  // MDN does not list this value under the prefixed property, which has it.
  "css.properties.print-color-adjust.exact",
  // Missing for flex boxes only. Write `flex-start` on those.
  "css.properties.align-content.start",
];

/** What htmx tests for before it uses it. Its types also take a form's field for `ElementInternals`. */
export const HARMLESS_IN_HTMX = [
  "api.Document.moveBefore",
  "api.Document.parseHTMLUnsafe_static",
  "api.Document.startViewTransition",
  "api.Element.moveBefore",
  "api.ElementInternals",
];

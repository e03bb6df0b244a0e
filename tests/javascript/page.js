/** The little of a page that the pure modules touch. Import it before them. */

globalThis.document = Object.assign(new EventTarget(), { hidden: false });
globalThis.window = { django: { gettext: (text) => text, interpolate: (text) => text } };

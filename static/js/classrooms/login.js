/** After a wrong try the browser puts the caret first in the field. A child expects to go on from the end. */

const field = document.querySelector("input[autofocus]");
if (field instanceof HTMLInputElement) field.setSelectionRange(field.value.length, field.value.length);

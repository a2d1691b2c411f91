/** Inputs that have no text, and so no undo of their own. */
const TEXTLESS = '[type="checkbox"], [type="radio"], [type="file"]';

/** A `keydown` listener for Ctrl+Z, Ctrl+Shift+Z and Ctrl+Y. In a field or a dialog, the keys are left alone. */
export function undoKeys(undo: () => unknown, redo: () => unknown): (event: KeyboardEvent) => void {
  return (event) => {
    const key = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : "";
    if (event.altKey || !["z", "y"].includes(key)) return;
    if (event.target instanceof Element && event.target.closest(`dialog, textarea, input:not(${TEXTLESS})`))
      return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) redo();
    else undo();
  };
}

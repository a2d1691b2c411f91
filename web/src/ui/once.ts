/** Keeps an action from happening twice when the user meant it once. */

/** What a press acts on. Mark a control `data-repeats` where quick presses are meant, as for undo or zoom. */
const CONTROLS = 'button, .button, a[href], summary, label:has([type="checkbox"]), [role="option"]';
/** Touch screens do not all count taps as mice count clicks, so a double tap is told by time and place. */
const DOUBLE_TAP = { milliseconds: 350, pixels: 30 };

/** The last click, if it was on a control. */
let last: MouseEvent | undefined;
/** Whether the press under way is the second half of a double click on a control. */
let isRepeat = false;

/**
 * Call once, at the start. The second half of a double click on any control is dropped, wherever it lands: the
 * first half may have put another button, or the map, under the pointer.
 */
export function guardControls(): void {
  const listen = <Type extends keyof WindowEventMap>(type: Type, on: (event: WindowEventMap[Type]) => void) =>
    addEventListener(type, on, { capture: true });

  listen("pointerdown", (event) => {
    isRepeat = event.pointerType !== "mouse" && isSecondTap(event, last);
  });
  listen("mousedown", (event) => {
    isRepeat ||= event.detail > 1 && last !== undefined;
    if (isRepeat) drop(event);
  });
  // A click outside a dialog closes it, and raises no click event that could be dropped.
  listen("cancel", (event) => isRepeat && event.preventDefault());
  listen("keydown", (event) => {
    isRepeat = false;
    const isHeld = event.repeat && event.key === "Enter" && !(event.target instanceof HTMLTextAreaElement);
    if (isHeld && !repeats(event)) drop(event);
  });
  listen("click", (event) => {
    const isByPointer = event.detail > 0;
    if (!isByPointer) return;
    if (isRepeat) return drop(event);
    const control = event.target instanceof Element ? event.target.closest(CONTROLS) : null;
    last = control && !repeats(event) ? event : undefined;
    if (control && control.role !== "option") finishTyping(control);
  });
}

/** `action`, ignoring further calls until it has finished. For slow work that adds something each time. */
export function once<Args extends unknown[]>(
  action: (...args: Args) => unknown,
): (...args: Args) => Promise<void> {
  let isRunning = false;
  return async (...args) => {
    if (isRunning) return;
    isRunning = true;
    try {
      await action(...args);
    } finally {
      isRunning = false;
    }
  };
}

export function isSecondTap(
  { timeStamp, clientX, clientY }: MouseEvent,
  first: MouseEvent | undefined,
): boolean {
  return (
    first !== undefined &&
    timeStamp - first.timeStamp < DOUBLE_TAP.milliseconds &&
    Math.hypot(clientX - first.clientX, clientY - first.clientY) < DOUBLE_TAP.pixels
  );
}

/** On iOS a tapped button does not take the focus, so a field would not report its change before the action. */
function finishTyping(control: Element) {
  const field = document.activeElement;
  if (field instanceof HTMLInputElement && !control.contains(field)) field.blur();
}

function repeats({ target }: Event): boolean {
  return target instanceof Element && target.closest("[data-repeats]") !== null;
}

function drop(event: Event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

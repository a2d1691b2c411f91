export interface Toast {
  text: string;
  action?: { label: string; run: () => unknown };
}

const UNDO_OFFERED_MS = 20_000;

let current = $state.raw<Toast>();

/** One line of news at the foot of the page. It stays until it is dismissed, acted on or replaced. */
export const toast = {
  get current() {
    return current;
  },
  show(text: string, action?: Toast["action"]) {
    current = { text, action };
  },
  /** For a small change that has no undo button of its own. This one goes by itself. */
  offerUndo(text: string, undo: () => unknown) {
    const offer = (current = { text, action: { label: "Undo", run: undo } });
    setTimeout(() => current === offer && toast.dismiss(), UNDO_OFFERED_MS);
  },
  dismiss() {
    current = undefined;
  },
};

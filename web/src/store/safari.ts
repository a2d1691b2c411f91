/**
 * WebKit, which is Safari and every browser on an iPhone or iPad, deletes all that a site has stored after seven days
 * of use without a visit. It spares a site that was added to the Home Screen or the Dock.
 */
export const deletesAfterSevenDays =
  navigator.vendor === "Apple Computer, Inc." && !matchMedia("(display-mode: standalone)").matches;

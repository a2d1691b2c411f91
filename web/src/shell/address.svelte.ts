let hash = $state(location.hash);

addEventListener("hashchange", () => (hash = location.hash));

/** Where in the app the user is: `#maps/edit` is the view `maps` and its page `edit`. */
export const address = {
  get view() {
    return hash.slice(1).split("/")[0];
  },
  get page() {
    return hash.split("/")[1];
  },
  /** `#play/players/ID` is the players' screen, on the campaign with that id. */
  get players(): { campaign?: string } | undefined {
    const [view, page, campaign] = hash.slice(1).split("/");
    return view === "play" && page === "players" ? { campaign } : undefined;
  },
  go(to: string) {
    location.hash = to;
    hash = location.hash;
  },
};

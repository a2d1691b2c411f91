/** Which map or campaign this tab shows. It outlasts a reload, and no other tab changes it. */
export class TabChoice {
  readonly #key: string;
  #id: string | null;

  constructor(name: string) {
    this.#key = `wayfare ${name}`;
    this.#id = $state(sessionStorage.getItem(this.#key));
  }

  /** Null until this tab has shown one. */
  get id(): string | null {
    return this.#id;
  }

  set id(id: string) {
    this.#id = id;
    sessionStorage.setItem(this.#key, id);
  }
}

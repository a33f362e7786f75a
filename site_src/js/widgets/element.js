// What the custom elements share: the data that the page gives them, and listeners that end when they leave it.

export class BoonElement extends HTMLElement {
  #life;

  connectedCallback() {
    this.#life = new AbortController();
    if (!this.data) {
      this.data = JSON.parse(this.querySelector(":scope > script").textContent);
      this.system = this.getAttribute("system");
      this.start();
    }
    this.listen(this.#life.signal);
  }

  disconnectedCallback() {
    this.#life.abort();
  }

  /** Says that a request is under way: the `busy` attribute, for styles and for scripts that drive the page. */
  set busy(busy) {
    this.toggleAttribute("busy", busy);
  }
}

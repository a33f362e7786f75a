// What the custom elements share: the data that the page gives them, and listeners that end when they leave it.

const SLOW_MS = 250;

export class BoonElement extends HTMLElement {
  #life;
  #slowing;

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

  /**
   * Says that a request is under way: the `busy` attribute, for scripts that drive the page. Styles go by `slow`, which
   * follows later, since a frame drawn meanwhile would hold up a quick answer.
   */
  set busy(busy) {
    if (busy === this.hasAttribute("busy")) return;
    this.toggleAttribute("busy", busy);
    this.removeAttribute("slow");
    clearTimeout(this.#slowing);
    if (busy) this.#slowing = setTimeout(() => this.setAttribute("slow", ""), SLOW_MS);
  }
}

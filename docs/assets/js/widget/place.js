// Where a tab was in a widget. The address holds the share link; the rest, which no link should carry, the tab keeps.
import * as storage from "../storage.js";

export const fragment = () => location.hash.slice(1);

export class Place {
  constructor({ root, setup }) {
    this.name = `tab.${root.id}`;
    this.matters = Boolean(setup.shelf || setup.shares);
    this.held = (this.matters && storage.recall(this.name)) || {};
  }

  get ownsAddress() {
    return Boolean(fragment()) && fragment() === this.held.address;
  }

  keep(more) {
    this.held = { ...this.held, ...more };
    if (this.matters) storage.remember(this.name, this.held);
  }

  /** Put a fragment in the address, as this widget's own. Safari limits the rate. */
  claim(address) {
    clearTimeout(this.retry);
    try {
      history.replaceState(null, "", new URL(address && `#${address}`, location.href));
      this.keep({ address });
    } catch {
      this.retry = setTimeout(() => this.claim(address), 1000);
    }
  }
}

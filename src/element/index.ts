// A server that renders the page imports this too, and has no elements, so all else is run only here.
if (typeof customElements !== 'undefined') {
  void import('./element.tsx').then(({ KeylensTags }) => {
    // A page may get the script twice, from its own bundle and from a plugin.
    if (!customElements.get('keylens-tags')) customElements.define('keylens-tags', KeylensTags)
  })
}

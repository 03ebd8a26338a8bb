import { KeylensTags } from './element.tsx'

// A page may get the script twice, from its own bundle and from a plugin.
if (!customElements.get('keylens-tags')) customElements.define('keylens-tags', KeylensTags)

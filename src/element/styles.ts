// The desk's own styles, as one sheet that every panel's shadow root adopts.

import controls from '../app/controls/controls.css?inline'
import theme from '../app/shell/theme.css?inline'
import tags from '../app/tags/tags.css?inline'
import element from './element.css?inline'

/** A rem is the page's to define even inside a shadow root, and many a CMS makes it 10 pixels. */
const REM = /(\d*\.?\d+)rem\b/g

export const STYLES = new CSSStyleSheet()
STYLES.replaceSync(
  [theme, controls, tags, element]
    .join('\n')
    .replace(REM, (_, size: string) => `${Number(size) * 16}px`),
)

/** Shows, edits and rewinds a running world in a browser. Start with {@link Inspector}. */
@NullMarked
package dev.colonnade.inspector;

import org.jspecify.annotations.NullMarked;

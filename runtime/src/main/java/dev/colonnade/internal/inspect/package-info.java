/** What the inspector module reads and changes in a world. Its results are plain, finished data. */
@NullMarked
package dev.colonnade.internal.inspect;

import org.jspecify.annotations.NullMarked;

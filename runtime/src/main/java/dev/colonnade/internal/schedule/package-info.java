/** Running systems in order on one thread. */
@NullMarked
package dev.colonnade.internal.schedule;

import org.jspecify.annotations.NullMarked;

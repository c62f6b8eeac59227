/** Event queues and their readers. */
@NullMarked
package dev.colonnade.internal.event;

import org.jspecify.annotations.NullMarked;

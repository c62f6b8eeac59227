/** Resources and codecs. */
@NullMarked
package dev.colonnade.internal.resource;

import org.jspecify.annotations.NullMarked;

/**
 * A small headless colony, all of whose data is state without a codec. Start reading at {@link
 * dev.colonnade.samples.colony.Colony}.
 */
@NullMarked
package dev.colonnade.samples.colony;

import org.jspecify.annotations.NullMarked;

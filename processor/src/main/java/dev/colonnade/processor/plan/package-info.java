/** Works out what each system touches, and from that which systems may overlap. */
@NullMarked
package dev.colonnade.processor.plan;

import org.jspecify.annotations.NullMarked;

package dev.colonnade.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a record as the row of a {@code Query}. Its fields are {@code Entity}, components and
 * views, and it may carry filters and {@link SortedBy}.
 *
 * <pre>
 * &#64;Row &#64;Without(Shielded.class) record Victim(Entity entity, PositionView at, MutableHealth health) {}
 * </pre>
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Row {}

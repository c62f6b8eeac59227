package dev.colonnade.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a record or an interface as the row of a {@code Query}. A record's fields, or what an
 * interface's methods return, are {@code Entity}, components and views. It may carry filters and
 * {@link SortedBy}.
 *
 * <pre>
 * &#64;Row &#64;Without(Shielded.class) record Victim(Entity entity, PositionView at, MutableHealth health) {}
 * &#64;Row interface Mover { MutablePosition at(); VelocityView velocity(); }
 * </pre>
 *
 * <p>The processor implements an interface as a cursor, which makes only what is asked for and is
 * valid until the iteration advances. That is the faster form.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Row {}

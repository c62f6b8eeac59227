package dev.colonnade.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks the static field of a record, or of a flattened class, whose value gives the fields that a
 * prefab omits or an older file lacks. Without one they are zero, false, null or {@code
 * Entity.NONE}. Each entity gets its own copy of mutable data.
 *
 * <pre>
 * &#64;Component record Scale(float x, float y) {
 *   &#64;Default static final Scale ONE = new Scale(1, 1);
 * }
 * </pre>
 *
 * <p>Where records lie inside each other, the outermost default wins. A plain class needs none,
 * because its field initialisers serve. In a Kotlin data class, mark a property of the companion
 * object.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.FIELD)
public @interface Default {}

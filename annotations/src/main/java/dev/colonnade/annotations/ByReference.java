package dev.colonnade.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Keeps a record-typed field as one column of references, which may be null, instead of flattening
 * it into a column per field. On a field of any type, it also makes {@code spawnMany}, {@code
 * Selection.set}, {@code copy} and prefabs share the object between entities, where they would copy
 * mutable data.
 *
 * <p>On a {@link Component} record, it stores the very object. A record in columns runs its
 * constructor again for every copy, so use this if the constructor copies or normalises its values:
 *
 * <pre>
 * &#64;Component &#64;ByReference record Route(List&lt;String&gt; stops) {
 *   Route {
 *     stops = new ArrayList&lt;&gt;(stops);
 *   }
 * }
 * </pre>
 *
 * <p>Such a record has no views or columns. It is still saved and checksummed by its fields.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.RECORD_COMPONENT, ElementType.FIELD, ElementType.METHOD, ElementType.TYPE})
public @interface ByReference {}

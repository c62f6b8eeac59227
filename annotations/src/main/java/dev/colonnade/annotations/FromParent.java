package dev.colonnade.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Reads the component of the entity's parent. Entities whose parent lacks it, or that have no
 * parent, are skipped unless the parameter is also {@link Maybe}. A component that may be mutable
 * counts as written unless the parameter is {@link Read}.
 *
 * <p>On an {@code Entity} parameter, it gives the parent's handle.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.PARAMETER)
public @interface FromParent {}

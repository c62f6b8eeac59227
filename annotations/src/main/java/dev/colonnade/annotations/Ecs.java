package dev.colonnade.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks an interface that extends {@code World} and declares {@link Schedule} methods. For {@code
 * Game} the processor writes {@code ChunkedGame} and {@code AggregatedGame}, each with {@code
 * create()} and {@code builder()}.
 *
 * <p>The world knows the components, rows and events that its systems name, those in {@link
 * #include}, and all others in their packages and its own, where the compilation has an annotated
 * type in that package.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Ecs {
  /** Components, rows, events and resources that no system names. */
  Class<?>[] include() default {};

  /** Classes whose hooks apply although no schedule lists them. */
  Class<?>[] hooks() default {};
}

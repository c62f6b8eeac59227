package dev.colonnade;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * Finds entities by their position. Take it as a parameter, or get it from {@link World#nearby}.
 *
 * <p>A system sees it as it was when the system started. It hides {@link Disabled} entities, and
 * gives its results in order of {@link Entity#index}. Bounds are inclusive, and a position that is
 * NaN or infinite is never found. An entity that searches around itself finds itself too.
 *
 * <p>The methods with {@code z} are for a component with three spatial fields, and the others for
 * one with two. Using the wrong kind, or a radius that is negative or NaN, throws {@link
 * IllegalArgumentException}.
 *
 * @param <C> a {@code @Spatial} component
 */
public interface Nearby<C> {
  /** The entities in a circle, in a list that never changes. */
  List<Entity> within(double x, double y, double radius);

  /** The entities in a sphere, in a list that never changes. */
  List<Entity> within(double x, double y, double z, double radius);

  /** Visits the entities in a circle, and makes no garbage. The handles may be kept. */
  void forEachWithin(double x, double y, double radius, Consumer<? super Entity> action);

  /** Visits the entities in a sphere, and makes no garbage. The handles may be kept. */
  void forEachWithin(double x, double y, double z, double radius, Consumer<? super Entity> action);

  /** The entities in the rectangle between two opposite corners, which may come in any order. */
  List<Entity> inBox(double x0, double y0, double x1, double y1);

  /** The entities in the box between two opposite corners, which may come in any order. */
  List<Entity> inBox(double x0, double y0, double z0, double x1, double y1, double z1);

  /** The nearest entity in a circle, or {@link Entity#NONE}. The lowest index wins a tie. */
  default Entity nearest(double x, double y, double radius) {
    return nearest(x, y, radius, entity -> true);
  }

  /** The nearest entity in a sphere, or {@link Entity#NONE}. The lowest index wins a tie. */
  default Entity nearest(double x, double y, double z, double radius) {
    return nearest(x, y, z, radius, entity -> true);
  }

  /** The nearest entity in a circle that passes a test. The test must not change the world. */
  Entity nearest(double x, double y, double radius, Predicate<? super Entity> test);

  /** The nearest entity in a sphere that passes a test. The test must not change the world. */
  Entity nearest(double x, double y, double z, double radius, Predicate<? super Entity> test);
}

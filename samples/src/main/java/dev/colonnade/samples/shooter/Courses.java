package dev.colonnade.samples.shooter;

import dev.colonnade.samples.shooter.data.MutableCourse;

/** Changes a {@link Course} and keeps its length at 1, without trigonometry. */
final class Courses {
  private Courses() {}

  /** Points along a vector of any length. The zero vector changes nothing. */
  static void point(MutableCourse course, float dx, float dy) {
    float length = length(dx, dy);
    if (length > 0) {
      course.dx(dx / length);
      course.dy(dy / length);
    }
  }

  /** Turns left by the angle that has this tangent. For a small turn that is the angle itself. */
  static void turn(MutableCourse course, float tangent) {
    point(course, course.dx() - course.dy() * tangent, course.dy() + course.dx() * tangent);
  }

  static float length(float dx, float dy) {
    return (float) Math.sqrt(dx * dx + dy * dy);
  }
}

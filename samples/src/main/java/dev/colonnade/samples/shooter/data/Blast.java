package dev.colonnade.samples.shooter.data;

import dev.colonnade.annotations.Component;

/** An explosion. It is only there to be seen. */
@Component
public record Blast(float radius) {
  /** The {@link Lifetime} with which a blast starts. */
  public static final float SECONDS = 0.6f;
}

package dev.colonnade.samples.shooter.data;

import dev.colonnade.annotations.Resource;

/**
 * The player's input. Being a resource, it is part of recordings.
 *
 * @param turn 1 for left, -1 for right, or 0
 * @param throttle 1 for faster, -1 for slower, or 0
 * @param fire whether the trigger is held
 */
@Resource
public record Controls(int turn, int throttle, boolean fire) {
  /** No key is held. */
  public static final Controls IDLE = new Controls(0, 0, false);
}

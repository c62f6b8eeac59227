package dev.colonnade.samples.shooter.data;

import dev.colonnade.annotations.Component;

/**
 * A kind of reinforcement.
 *
 * @param ship the name of a prefab, which no other wave has
 * @param size how many of them arrive together
 * @param weight how often this wave is chosen, compared with the others
 */
@Component
public record Wave(String ship, int size, int weight) {}

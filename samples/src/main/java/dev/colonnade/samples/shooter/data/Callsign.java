package dev.colonnade.samples.shooter.data;

import dev.colonnade.annotations.Component;

/**
 * A number that no other ship has. It breaks ties where an entity id would depend on the layout.
 */
@Component
public record Callsign(int number) {}

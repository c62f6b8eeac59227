package dev.colonnade.samples.colony;

import dev.colonnade.Entity;
import dev.colonnade.samples.colony.Colony.Position;

/** The squares that a player sees: those within some steps of a centre. */
record FieldOfView(String player, Position centre, int steps) {
  /** Equipment is where its settler is. Factions and treaties are nowhere, and all know of them. */
  boolean shows(Colony colony, Entity entity) {
    Position own = colony.find(entity, Position.class);
    Position at = own != null ? own : colony.find(colony.parent(entity), Position.class);
    return at == null
        || Math.max(Math.abs(at.x() - centre.x()), Math.abs(at.y() - centre.y())) <= steps;
  }
}

package dev.colonnade;

import dev.colonnade.annotations.Component;

/**
 * The built-in tag that keeps an entity and its descendants out of saved files and checksums. It is
 * for what the game makes again after a load, such as a health bar that an add hook spawns.
 *
 * <pre>{@code
 * Entity bar = commands.spawn(new HealthBar(), new Unsaved());
 * commands.setParent(bar, unit);
 * }</pre>
 *
 * <p>A reference to such an entity loads as dead, and counts as dead in a checksum. Snapshots and
 * {@link Recording}s keep the entity, because they must repeat the same future.
 */
@Component
public record Unsaved() {}

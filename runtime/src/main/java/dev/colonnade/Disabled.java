package dev.colonnade;

import dev.colonnade.annotations.Component;

/**
 * The built-in tag that hides an entity from every system, query and selection that does not name
 * it. Lookups, hooks and {@link World#get} still reach the entity.
 */
@Component
public record Disabled() {}

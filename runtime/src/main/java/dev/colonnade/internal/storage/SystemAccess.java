package dev.colonnade.internal.storage;

import dev.colonnade.internal.component.ComponentInfo;
import java.util.List;

/**
 * How a system uses the components of the entities that it visits.
 *
 * @param parameters the component of each parameter, in order
 * @param required those that an entity must have
 * @param written those that the system may write in place
 * @param stampsChanges whether it writes a watched component, on any entity
 * @param aliased whether a lookup or query also reaches a parameter's component, and either writes
 */
public record SystemAccess(
    List<ComponentInfo> parameters,
    List<ComponentInfo> required,
    List<ComponentInfo> written,
    boolean stampsChanges,
    boolean aliased) {}

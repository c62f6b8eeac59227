package dev.colonnade.internal.schedule;

import dev.colonnade.World;
import dev.colonnade.internal.event.Events;
import dev.colonnade.internal.mutation.BulkChanges;
import dev.colonnade.internal.mutation.CommandBuffer;
import dev.colonnade.internal.mutation.CommandRunner;
import dev.colonnade.internal.mutation.Hooks;
import dev.colonnade.internal.query.QueryContext;
import dev.colonnade.internal.resource.Resources;
import java.util.function.Supplier;

/**
 * The parts of a world that its systems reach.
 *
 * @param commands what systems are given as their {@code Commands}; those that take it never
 *     overlap
 * @param world the generated world, which exists once the engine does
 */
public record Services(
    QueryContext context,
    Resources resources,
    Events events,
    Hooks hooks,
    BulkChanges bulk,
    CommandRunner runner,
    CommandBuffer commands,
    Supplier<World> world) {}

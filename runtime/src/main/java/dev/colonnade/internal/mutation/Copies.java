package dev.colonnade.internal.mutation;

import dev.colonnade.Cause;
import dev.colonnade.Entity;
import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.component.ComponentList;
import dev.colonnade.internal.component.ComponentRegistry;
import dev.colonnade.internal.component.Counterpart;
import dev.colonnade.internal.data.DataCopier;
import dev.colonnade.internal.data.DataTypes;
import dev.colonnade.internal.entity.EntityTable;
import dev.colonnade.internal.hierarchy.Hierarchy;
import dev.colonnade.internal.storage.RoomCheck;
import dev.colonnade.internal.storage.Storage;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongUnaryOperator;

/**
 * Copies trees of entities into one world, from itself or from another. Whatever can refuse a copy
 * happens before the first entity is placed. The caller must {@link CommandRunner#finish} each
 * call.
 */
public final class Copies {
  private static final long NONE = Entity.NONE.id();

  private final EntityTable entities;
  private final Storage storage;
  private final ComponentRegistry registry;
  private final DataTypes types;
  private final Hierarchy hierarchy;
  private final Mutations mutations;

  public Copies(
      EntityTable entities,
      Storage storage,
      ComponentRegistry registry,
      DataTypes types,
      Hierarchy hierarchy,
      Mutations mutations) {
    this.entities = entities;
    this.storage = storage;
    this.registry = registry;
    this.types = types;
    this.hierarchy = hierarchy;
    this.mutations = mutations;
  }

  /** Whether this world has an entity to copy. */
  boolean isAlive(long id) {
    return entities.locate(id) >= 0;
  }

  /** Copies living entities of a world, and returns each copy by its original. */
  Map<Entity, Entity> copyFrom(Copies source, long... originals) {
    Batch batch = new Batch(source, originals);
    batch.place(NONE);
    batch.fireAddHooks();
    return batch.made;
  }

  /**
   * Copies an entity to an id that a command has handed out. If the entity is dead, or the copy
   * fails, that id is dead for good.
   */
  void copyToReserved(long original, long reserved) {
    if (!isAlive(original)) {
      entities.cancel(reserved);
      return;
    }
    Batch batch;
    try {
      batch = new Batch(this, original);
    } catch (Throwable failure) {
      entities.cancel(reserved);
      throw failure;
    }
    batch.place(reserved);
    batch.fireAddHooks();
  }

  /** The copies of one call. Its arrays and lists are by the position of the original. */
  private final class Batch {
    private final Copies source;
    private final Originals originals;
    private final Map<ComponentInfo, CopiedComponent> components = new LinkedHashMap<>();
    private final List<List<CopiedComponent>> owned = new ArrayList<>();
    private final ComponentList[] typeLists;
    private final long[] ids;
    private Map<Entity, Entity> made = Map.of();

    /** Reads the originals, and refuses a component that this world cannot have. */
    Batch(Copies source, long... named) {
      this.source = source;
      originals = new Originals(source.entities, source.hierarchy, named);
      typeLists = new ComponentList[originals.count()];
      ids = new long[originals.count()];
      for (int position = 0; position < ids.length; position++) {
        List<CopiedComponent> own = new ArrayList<>();
        for (ComponentInfo component :
            source.storage.componentsAt(originals.locationAt(position))) {
          CopiedComponent copied = components.computeIfAbsent(component, this::match);
          copied.addOwner(position);
          own.add(copied);
        }
        owned.add(own);
      }
      components.values().forEach(component -> component.read(source.storage, originals));
    }

    /** Places all the copies or none. The first takes the reserved id, unless that is none. */
    void place(long reserved) {
      int given = reserved == NONE ? 0 : 1;
      int issued = given;
      try {
        entities.makeRoom(ids.length - given);
        for (; issued < ids.length; issued++) {
          ids[issued] = entities.reserve();
        }
        if (reserved != NONE) {
          ids[0] = reserved;
        }
        separateData();
        pairWithOriginals();
        checkRoom();
      } catch (Throwable refusal) {
        while (issued > given) {
          entities.unreserve(ids[--issued]);
        }
        if (reserved != NONE) {
          entities.cancel(reserved);
        }
        throw refusal;
      }
      try {
        fill();
      } catch (Throwable failure) {
        mutations.abandon(ids);
        throw failure;
      }
    }

    /** Fires every add hook before any of their commands runs, so each sees all the copies. */
    void fireAddHooks() {
      for (int position = 0; position < ids.length; position++) {
        mutations.fireAdded(ids[position], typeLists[position], Cause.SPAWNED);
      }
    }

    private CopiedComponent match(ComponentInfo component) {
      return new CopiedComponent(component, Counterpart.of(component, registry));
    }

    private void separateData() {
      boolean sameWorld = source == Copies.this;
      LongUnaryOperator newIds =
          id -> {
            int position = originals.positionOf(id);
            return position != Originals.ABSENT ? ids[position] : sameWorld ? id : NONE;
          };
      DataCopier copier =
          sameWorld ? DataCopier.forEntities(newIds) : DataCopier.forAnotherWorld(newIds);
      for (CopiedComponent component : components.values()) {
        component.separate(source.types, types, copier, newIds);
      }
    }

    private void pairWithOriginals() {
      Map<Entity, Entity> pairs = new LinkedHashMap<>();
      for (int position = 0; position < ids.length; position++) {
        pairs.put(new Entity(originals.idAt(position)), new Entity(ids[position]));
      }
      made = Collections.unmodifiableMap(pairs);
    }

    // This comes last, since it makes the variants and run-time components that are missing.
    private void checkRoom() {
      RoomCheck room = mutations.roomCheck(ids.length, 0, false);
      List<ComponentInfo> own = new ArrayList<>();
      for (int position = 0; position < ids.length; position++) {
        own.clear();
        owned.get(position).forEach(component -> own.add(component.counterpart.get()));
        typeLists[position] = registry.listOf(own);
        if (room != null) {
          room.spawn(typeLists[position], 1);
        }
      }
    }

    private void fill() {
      for (int position = 0; position < ids.length; position++) {
        mutations.spawnBlank(ids[position], typeLists[position]);
        int parent = originals.parentAt(position);
        if (parent != Originals.ABSENT) {
          mutations.attach((int) ids[position], (int) ids[parent]);
        }
      }
      components.values().forEach(component -> component.write(mutations, entities, ids));
    }
  }
}

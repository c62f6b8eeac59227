package dev.colonnade.replication;

import dev.colonnade.Entity;
import dev.colonnade.internal.replication.DataTrees;
import dev.colonnade.internal.replication.ReplicatedField;
import dev.colonnade.spi.ColumnKind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the body of one packet into an {@link Update}. It touches no world. */
final class PacketReader {
  private final PacketInput in;
  private final Definitions definitions;
  private final Update update;
  private final @Nullable Object[] trees;
  private int treesUsed;
  private int componentsRead;

  private PacketReader(PacketInput in, Definitions definitions, Update update) {
    this.in = in;
    this.definitions = definitions;
    this.update = update;
    trees = readTrees(in);
  }

  /** Takes whether the packet holds everything, and so builds on nothing. */
  static void read(PacketInput in, boolean complete, Definitions definitions, Update update) {
    new PacketReader(in, definitions, update).readRecords(complete);
    if (complete) {
      update.removeUnmentioned();
    }
    update.check(definitions);
  }

  private static @Nullable Object[] readTrees(PacketInput in) {
    int length = (int) in.below(in.remaining(), "length of the data");
    int from = in.skip(length);
    try {
      return length == 0
          ? new Object[0]
          : DataTrees.read(in.packet, from, length, PacketLimits.DATA_VALUES);
    } catch (IllegalArgumentException e) {
      throw PacketInput.invalid("Its data cannot be read. " + e.getMessage());
    }
  }

  private void readRecords(boolean complete) {
    for (int next = 0; in.remaining() > 0; ) {
      long head =
          in.below((long) (PacketInput.INDEX_LIMIT - next) * PacketCodes.RECORD_KINDS, "record");
      int index = next + (int) (head / PacketCodes.RECORD_KINDS);
      int kind = (int) (head % PacketCodes.RECORD_KINDS);
      if (kind == PacketCodes.WHOLE) {
        readWhole(index);
      } else if (complete) {
        throw PacketInput.invalid("It builds on no other packet, and yet holds a change.");
      } else if (kind == PacketCodes.GONE) {
        update.remove(index);
      } else {
        readChanges(index, kind == PacketCodes.CHANGED_WITH_PARENT);
      }
      if (update.changed.size() > PacketLimits.ENTITIES) {
        throw PacketInput.overLimit(PacketLimits.ENTITIES, "entities");
      }
      next = index + 1;
    }
    if (treesUsed < trees.length) {
      throw PacketInput.invalid("It holds data that belongs to no field.");
    }
  }

  private void readWhole(int index) {
    long generation = in.generation();
    if (generation == 0) {
      throw PacketInput.invalid("An entity has the generation 0.");
    }
    RemoteEntity entity = update.replace(generation | index);
    entity.parent = in.cell(ColumnKind.ENTITY);
    readEntries(entity);
  }

  private void readChanges(int index, boolean withParent) {
    RemoteEntity entity = update.edit(index);
    if (entity == null) {
      throw PacketInput.invalid("It changes an entity at index " + index + ", which was not sent.");
    }
    if (withParent) {
      entity.parent = in.cell(ColumnKind.ENTITY);
    }
    readEntries(entity);
  }

  private void readEntries(RemoteEntity entity) {
    for (int code = nextCode(); code != PacketCodes.END; code = nextCode()) {
      ComponentId component = componentOf((code - 1) / PacketCodes.ENTRY_KINDS);
      int kind = (code - 1) % PacketCodes.ENTRY_KINDS;
      if (kind == PacketCodes.REMOVED) {
        entity.components.remove(component);
      } else {
        Row row = readRow(entity, component, kind == PacketCodes.ALL_FIELDS);
        entity.components.put(component, new RemoteEntity.Value(row, null));
      }
    }
    if (entity.components.isEmpty()) {
      throw PacketInput.invalid(new Entity(entity.id) + " has no component.");
    }
  }

  private int nextCode() {
    // The number after the last one defines a variant.
    long numbers = definitions.count() + update.variants.size() + 1L;
    return (int) in.below(1 + numbers * PacketCodes.ENTRY_KINDS, "component code");
  }

  private ComponentId componentOf(int number) {
    int variant = number - definitions.count();
    if (variant < 0) {
      return new ComponentId(number, "");
    } else if (variant == PacketLimits.VARIANTS) {
      throw PacketInput.overLimit(PacketLimits.VARIANTS, "variants");
    } else if (variant == update.variants.size()) {
      int type = (int) in.below(definitions.count(), "component");
      if (!(nextTree() instanceof String name)
          || name.length() > PacketLimits.VARIANT_NAME
          || name.chars().allMatch(Character::isWhitespace)
          || name.indexOf(ComponentId.VARIANT_MARK) >= 0) {
        throw PacketInput.invalid("The name of a variant is blank, too long or no name at all.");
      }
      update.variants.add(new ComponentId(type, name));
    }
    return update.variants.get(variant);
  }

  private Row readRow(RemoteEntity entity, ComponentId component, boolean allFields) {
    List<ReplicatedField> fields = definitions.typeOf(component).fields();
    RemoteEntity.Value old = entity.components.get(component);
    if (++componentsRead > PacketLimits.COMPONENTS) {
      throw PacketInput.overLimit(PacketLimits.COMPONENTS, "components");
    } else if (!allFields && old == null) {
      throw PacketInput.invalid(
          "It changes a component that " + new Entity(entity.id) + " does not have.");
    }
    Row row = old == null ? new Row(fields.size()) : old.sent().copy();
    int mask = 0xFF;
    for (int i = 0; i < fields.size(); i++) {
      if (!allFields && i % Byte.SIZE == 0) {
        mask = in.int8();
      }
      if ((mask & 1 << i % Byte.SIZE) == 0) {
        continue;
      }
      ColumnKind kind = fields.get(i).kind;
      if (kind == ColumnKind.REFERENCE) {
        row.trees[i] = nextTree();
      } else {
        row.bits[i] = in.cell(kind);
      }
    }
    return row;
  }

  private @Nullable Object nextTree() {
    if (treesUsed == trees.length) {
      throw PacketInput.invalid("It lacks the data of a field.");
    }
    return trees[treesUsed++];
  }
}

package dev.colonnade.internal.state.save.binary;

import dev.colonnade.internal.state.save.model.FormatVersion;
import dev.colonnade.internal.state.save.model.Owners;
import dev.colonnade.internal.state.save.model.SavedComponent;
import dev.colonnade.internal.state.save.model.SavedGaps;
import dev.colonnade.internal.state.save.model.SavedHierarchy;
import dev.colonnade.internal.state.save.model.SavedIds;
import dev.colonnade.internal.state.save.model.SavedTime;
import dev.colonnade.internal.state.save.model.SavedTime.Clock;
import dev.colonnade.internal.state.save.model.SavedTime.Timer;
import dev.colonnade.internal.state.save.model.SavedWorld;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;

/** The body of a binary file, each part's writer beside its reader. */
public final class BinaryWorld {
  private BinaryWorld() {}

  public static void write(ByteSink out, SavedWorld world) {
    writeIds(out, world.ids());
    out.list(world.components(), component -> writeComponent(out, component));
    writeHierarchy(out, world.hierarchy());
    if (out.version > FormatVersion.FIRST) {
      out.list(world.gaps(), gaps -> writeGaps(out, gaps));
    }
    out.list(world.resources(), value -> BinaryValues.write(out, value));
    out.list(world.systems(), value -> BinaryValues.write(out, value));
    writeTime(out, world.time());
    out.list(world.disabled(), out::string);
  }

  public static SavedWorld read(ByteSource in) {
    SavedIds ids = readIds(in);
    int entities = ids.alive().length;
    return new SavedWorld(
        ids,
        in.list("components", () -> readComponent(in, entities)),
        readHierarchy(in, entities),
        in.version > FormatVersion.FIRST
            ? in.list("archetypes", () -> readGaps(in, entities))
            : List.of(),
        in.list("resources", () -> BinaryValues.read(in, 1)),
        in.list("system classes", () -> BinaryValues.read(in, 1)),
        readTime(in),
        in.list("switches", in::string));
  }

  private static void writeIds(ByteSink out, SavedIds ids) {
    out.longs(ids.alive());
    out.longs(ids.free());
    out.longs(ids.retired());
    out.int32(ids.freshGeneration());
  }

  private static SavedIds readIds(ByteSource in) {
    return new SavedIds(
        in.longs("entities"), in.longs("free ids"), in.longs("retired ids"), in.int32());
  }

  private static void writeComponent(ByteSink out, SavedComponent component) {
    out.flag(component.definedAtRunTime());
    out.varint(component.owners().size());
    int next = 0;
    for (int owner : component.owners().toArray()) {
      out.varint(owner - next);
      next = owner + 1;
    }
    BinaryValues.write(out, component.values());
  }

  private static SavedComponent readComponent(ByteSource in, int entities) {
    boolean definedAtRunTime = in.flag();
    int rows = in.count(1, "rows");
    Owners owners = new Owners();
    int next = 0;
    for (int row = 0; row < rows; row++) {
      int owner = next + in.below(entities - next, "gap before an owner");
      owners.add(owner);
      next = owner + 1;
    }
    return new SavedComponent(BinaryValues.read(in, rows), definedAtRunTime, owners);
  }

  private static void writeHierarchy(ByteSink out, SavedHierarchy hierarchy) {
    out.varint(hierarchy.children().length);
    for (int link = 0; link < hierarchy.children().length; link++) {
      out.varint(hierarchy.children()[link]);
      out.varint(hierarchy.parents()[link]);
    }
  }

  private static SavedHierarchy readHierarchy(ByteSource in, int entities) {
    int[] children = new int[in.count(2, "children")];
    int[] parents = new int[children.length];
    for (int link = 0; link < children.length; link++) {
      children[link] = in.below(entities, "child");
      parents[link] = in.below(entities, "parent");
    }
    return new SavedHierarchy(children, parents);
  }

  private static void writeGaps(ByteSink out, SavedGaps gaps) {
    out.varint(gaps.entity());
    out.varint(gaps.rows().length);
    Arrays.stream(gaps.rows()).forEach(out::varint);
  }

  private static SavedGaps readGaps(ByteSource in, int entities) {
    int entity = in.below(entities, "entity beside gaps");
    int[] rows = new int[in.count(1, "gaps")];
    Arrays.setAll(rows, unused -> in.varint());
    return new SavedGaps(entity, rows);
  }

  private static void writeTime(ByteSink out, SavedTime time) {
    out.float32(time.alpha());
    out.list(
        time.clocks(),
        clock -> {
          out.string(clock.schedule());
          out.int64(clock.tick());
          out.float64(clock.elapsed());
          out.float64(clock.pendingSteps());
          out.list(
              clock.timers(),
              timer -> {
                out.string(timer.system());
                out.float64(timer.due());
                out.float64(timer.sinceRun());
              });
        });
  }

  private static SavedTime readTime(ByteSource in) {
    Supplier<Timer> timer = () -> new Timer(in.string(), in.float64(), in.float64());
    Supplier<Clock> clock =
        () ->
            new Clock(
                in.string(), in.int64(), in.float64(), in.float64(), in.list("timers", timer));
    return new SavedTime(in.float32(), in.list("schedules", clock));
  }
}

package dev.colonnade.inspector;

import dev.colonnade.Entity;
import dev.colonnade.World;
import dev.colonnade.internal.inspect.EntityEditor.Place;
import dev.colonnade.internal.inspect.EntitySearch;
import dev.colonnade.internal.inspect.EntityViewer;
import dev.colonnade.internal.inspect.InspectionPort;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What the page may ask of a world, by name. Each handler runs on the world's thread, and returns
 * data that shares nothing mutable with the world.
 */
final class Api {
  private static final int PAGE_SIZE = 50;
  private static final int LEAST_ITEMS = 50;
  private static final int MOST_ITEMS = 5000;

  private final World world;
  private final InspectionPort port;
  private final Playback playback;
  private final History history;
  private final ChangeLister changeLister = new ChangeLister();
  private final Map<String, Route> routes = new HashMap<>();

  /** One that {@code changes} anything is served only by POST. */
  record Route(boolean changes, Function<Parameters, Object> handler) {}

  /** A handler's answer whose making needs only copies, and so is left to the server's thread. */
  interface Deferred {
    Object make();
  }

  /** What the top of every screen shows. */
  record Status(String name, int entities, List<SystemReports.ScheduleStatus> schedules) {}

  Api(World world, InspectionPort port, Playback playback, SystemReports reports, History history) {
    this.world = world;
    this.port = port;
    this.playback = playback;
    this.history = history;
    addReadings(reports);
    addEdits();
    addControls();
  }

  @Nullable Route find(String name) {
    return routes.get(name);
  }

  private void addReadings(SystemReports reports) {
    reading("status", in -> new Status(port.worldName(), world.entityCount(), reports.statuses()));
    reading("components", in -> port.storage().components());
    reading("entities", in -> port.search().find(criteria(in), offset(in), PAGE_SIZE));
    reading("children", in -> port.search().children(entity(in), offset(in), PAGE_SIZE));
    reading("entity", in -> port.viewer().view(entity(in), items(in)));
    reading("why", in -> reports.visits(entity(in)));
    reading("systems", in -> reports.plan(schedule(in)));
    reading("storage", in -> port.storage().survey(items(in)));
    reading("history", in -> history.report());
    reading("changes", in -> changes(in.optional("search")));
  }

  private Deferred changes(String search) {
    StepChanges step = history.shown();
    return () -> changeLister.list(step, search);
  }

  private void addEdits() {
    edit("replace", in -> port.editor().replace(place(in), in.text("value")));
    edit("insert", in -> port.editor().insert(place(in), in.optional("key"), in.text("value")));
    edit("delete", in -> port.editor().delete(place(in), in.text("label")));
    edit("add", in -> port.editor().add(entity(in), in.text("component"), in.optional("value")));
    edit("remove", in -> world.remove(entity(in), world.component(in.text("component"))));
    edit("despawn", in -> world.despawn(entity(in)));
    edit("rewind", in -> playback.rewind(in.number("frame", 0, Long.MAX_VALUE)));
    routes.put(
        "copy",
        new Route(
            true,
            in -> {
              checkNotRecorded();
              return Map.of("id", EntityViewer.idOf(world.copy(entity(in))));
            }));
  }

  private void addControls() {
    control("enable", in -> port.schedules().setEnabled(system(in), true));
    control("disable", in -> port.schedules().setEnabled(system(in), false));
    control("pause", in -> playback.setPaused(schedule(in), true));
    control("resume", in -> playback.setPaused(schedule(in), false));
    control("step", in -> playback.step(schedule(in)));
    control(
        "keep",
        in -> history.keep(schedule(in), (int) in.number("steps", 1, History.MAX_CAPACITY)));
    control("forget", in -> history.forget());
  }

  private void reading(String name, Function<Parameters, Object> handler) {
    routes.put(name, new Route(false, handler));
  }

  private void control(String name, Consumer<Parameters> action) {
    routes.put(
        name,
        new Route(
            true,
            in -> {
              action.accept(in);
              return Map.of();
            }));
  }

  private void edit(String name, Consumer<Parameters> action) {
    control(
        name,
        in -> {
          checkNotRecorded();
          action.accept(in);
        });
  }

  private void checkNotRecorded() {
    if (port.condition().isRecorded()) {
      throw new IllegalStateException(
          "The world is being recorded, and a replay could not repeat this change. Stop the recording first.");
    }
  }

  private Entity entity(Parameters in) {
    return port.viewer().living(in.text("id"));
  }

  private Place place(Parameters in) {
    return new Place(entity(in), in.text("component"), in.all("path"));
  }

  private int schedule(Parameters in) {
    return playback.scheduleNamed(in.text("schedule"));
  }

  private int system(Parameters in) {
    return (int) in.number("system", 0, port.schedules().systemCount() - 1L);
  }

  private static EntitySearch.Criteria criteria(Parameters in) {
    return new EntitySearch.Criteria(
        in.all("with"),
        in.all("without"),
        in.optional("where"),
        in.optional("id"),
        !in.optional("tree").isEmpty());
  }

  private static int offset(Parameters in) {
    return in.optionalNumber("offset", 0, Integer.MAX_VALUE);
  }

  private static int items(Parameters in) {
    return in.optionalNumber("items", LEAST_ITEMS, MOST_ITEMS);
  }
}

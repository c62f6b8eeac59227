package dev.colonnade.tests.byreference;

import static com.google.common.truth.Truth.assertThat;
import static dev.colonnade.tests.support.Refusals.assertBadArgument;
import static dev.colonnade.tests.support.Refusals.assertBadState;
import static dev.colonnade.tests.support.Saves.load;
import static dev.colonnade.tests.support.Saves.loadJson;
import static dev.colonnade.tests.support.Saves.merge;
import static dev.colonnade.tests.support.Saves.prefabs;
import static dev.colonnade.tests.support.Saves.save;
import static dev.colonnade.tests.support.Saves.saveJson;
import static dev.colonnade.tests.support.Saves.stopAndReload;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.colonnade.Codec;
import dev.colonnade.Entity;
import dev.colonnade.LoadException;
import dev.colonnade.Recording;
import dev.colonnade.Snapshot;
import dev.colonnade.World;
import dev.colonnade.WorldBuilder;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.Schedule;
import dev.colonnade.annotations.SortedBy;
import dev.colonnade.tests.byreference.ByReferenceRecordTest.Caravan;
import dev.colonnade.tests.byreference.Components.ColumnHeading;
import dev.colonnade.tests.byreference.Components.ColumnRoute;
import dev.colonnade.tests.byreference.Components.Doubled;
import dev.colonnade.tests.byreference.Components.Heading;
import dev.colonnade.tests.byreference.Components.Marked;
import dev.colonnade.tests.byreference.Components.Order;
import dev.colonnade.tests.byreference.Components.Pace;
import dev.colonnade.tests.byreference.Components.Point;
import dev.colonnade.tests.byreference.Components.Route;
import dev.colonnade.tests.byreference.Components.Settled;
import dev.colonnade.tests.byreference.Components.Vault;
import dev.colonnade.tests.support.ErrorOutput;
import dev.colonnade.tests.support.Log;
import dev.colonnade.tests.support.WorldTest;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

final class ByReferenceRecordTest extends WorldTest<Caravan> {
  static final class Travel {
    @ForEach
    static void extend(Route route) {
      route.stops().add("oasis");
    }

    @ForEach
    @SortedBy(component = Heading.class, field = "x")
    static void steer(Heading heading, Log log) {
      log.add(heading);
    }
  }

  @Ecs
  interface Caravan extends World {
    @Schedule(Travel.class)
    void update();
  }

  private static final class Stops implements Codec<List<String>> {
    @Override
    public void write(List<String> stops, DataOutput out) throws IOException {
      out.writeUTF(String.join(",", stops));
    }

    @Override
    public List<String> read(DataInput in) throws IOException {
      return List.of(in.readUTF().split(",", -1));
    }
  }

  ByReferenceRecordTest() {
    super(Caravan.class);
  }

  @Override
  @SuppressWarnings("unchecked") // Every list here holds strings.
  protected WorldBuilder<Caravan> builder() {
    return super.builder().codec((Class<List<String>>) (Class<?>) List.class, new Stops());
  }

  @Test
  void getAndSystemsSeeTheVeryObject() {
    Route route = new Route(List.of("port"), Pace.SLOW);
    Heading heading = new Heading(1, 1);
    Entity camel = world.spawn(route, heading);
    world.spawn(new Heading(-1, 0));

    world.update();

    assertThat(world.get(camel, Route.class)).isSameInstanceAs(route);
    assertThat(world.lookup(Heading.class).get(camel)).isSameInstanceAs(heading);
    assertThat(route.stops()).containsExactly("port", "oasis").inOrder();
    assertThat(logged()).containsExactly(new Heading(-1, 0), heading).inOrder();
  }

  @Test
  void isSavedByItsFields() {
    Entity leader = world.spawn(new Heading(0, 2), new Marked());
    Order order = new Order(leader, new Point(3, 4), Pace.FAST);
    Route route = new Route(List.of("port"), Pace.SLOW);
    Entity camel =
        world.spawn(order, route, world.variant(Heading.class, "wind").of(new Heading(3, 0)));
    Caravan binary = open(builder());
    Caravan json = open(builder());

    load(binary, save(world));
    loadJson(json, saveJson(world));

    assertThat(saveJson(world)).contains("\"goal\": {\"x\": 3");
    for (Caravan loaded : List.of(binary, json)) {
      assertThat(loaded.describe(camel)).isEqualTo(world.describe(camel));
      assertThat(loaded.describe(leader)).isEqualTo(world.describe(leader));
      assertThat(loaded.get(camel, Order.class)).isEqualTo(order);
      assertThat(loaded.checksum()).isEqualTo(world.checksum());
    }
  }

  @Test
  void checksumFollowsEveryField() {
    Entity leader = world.spawn(new Heading(1, 0));
    Entity camel = world.spawn(new Route(List.of("port"), Pace.SLOW));
    List<Long> checksums = new ArrayList<>();
    for (Runnable change :
        List.<Runnable>of(
            () -> world.set(camel, new Order(leader, new Point(1, 2), Pace.SLOW)),
            () -> world.set(camel, new Order(camel, new Point(1, 2), Pace.SLOW)),
            () -> world.set(camel, new Order(camel, new Point(1, 3), Pace.SLOW)),
            () -> world.set(camel, new Order(camel, new Point(1, 3), Pace.FAST)),
            () -> world.set(leader, new Heading(0, 1)),
            world::update)) {
      change.run();
      checksums.add(world.checksum());
    }

    assertThat(checksums).containsNoDuplicates();
  }

  @Test
  void snapshotKeepsAnImmutableRecordAndCopiesAMutableOne() {
    Heading heading = new Heading(1, 1);
    Entity camel = world.spawn(heading, new Route(List.of("port"), Pace.FAST));
    Snapshot snapshot = world.snapshot();

    for (int i = 0; i < 2; i++) {
      world.update();
      world.restore(snapshot);

      assertThat(world.get(camel, Heading.class)).isSameInstanceAs(heading);
      assertThat(world.get(camel, Route.class)).isEqualTo(new Route(List.of("port"), Pace.FAST));
    }
  }

  @Test
  void recordingReplays() {
    world.spawn(new Heading(0, 5), new Route(List.of("port"), Pace.FAST));
    Recording recording = Recording.start(world);
    world.update();

    assertThat(stopAndReload(recording).replay(open(builder())).matches()).isTrue();
  }

  @Test
  void mergeRemapsItsEntityFields() {
    Entity leader = world.spawn();
    Entity camel = world.spawn(new Order(leader, new Point(1, 2), Pace.SLOW));

    Map<Entity, Entity> made = merge(world, save(world));

    assertThat(world.get(made.get(camel), Order.class).leader()).isEqualTo(made.get(leader));
  }

  @Test
  void constructorThatRefusesAFileChangesNothing() {
    Entity leader = world.spawn();
    world.spawn(new Order(leader, new Point(1, 2), Pace.SLOW));
    world.despawn(leader);
    String before = saveJson(world);

    for (Executable call :
        List.<Executable>of(
            () -> merge(world, save(world)),
            () -> loadJson(world, before.replace("\"leader\": \"0v1\"", "\"leader\": \"none\"")))) {
      assertThat(assertThrows(LoadException.class, call))
          .hasMessageThat()
          .containsMatch("constructor.* Order.*needs a leader");
      assertThat(saveJson(world)).isEqualTo(before);
    }
  }

  @Test
  void filesOfTheRecordInColumnsStillLoad() {
    Entity camel = world.spawn(new ColumnHeading(0, 1));

    loadJson(world, saveJson(world).replace("ColumnHeading", "Heading"));
    assertThat(world.get(camel, Heading.class)).isEqualTo(new Heading(0, 1));

    loadJson(world, saveJson(world).replace("Heading", "ColumnHeading"));
    assertThat(world.get(camel, ColumnHeading.class)).isEqualTo(new ColumnHeading(0, 1));
  }

  @Test
  void recordThatCannotBeTakenApartNeedsACodec() {
    Entity cart = world.spawn(new Vault(7));
    assertBadState(() -> save(world), "codec(Vault.class");

    Caravan coded = open(builder().codec(Vault.class, oneInt(Vault::code, Vault::new)));
    coded.spawn(new Vault(7));
    load(coded, save(coded));
    assertThat(coded.get(cart, Vault.class)).isEqualTo(new Vault(7));
  }

  @Test
  void codecForTheRecordWinsAndOlderFilesStillLoad() {
    Route route = new Route(List.of("port"), Pace.SLOW);
    Entity camel = world.spawn(route);
    Caravan coded =
        open(
            builder()
                .codec(
                    Route.class, oneInt(unused -> 0, unused -> new Route(List.of(), Pace.FAST))));

    load(coded, save(world));
    assertThat(coded.get(camel, Route.class)).isEqualTo(route);
    Snapshot snapshot = coded.snapshot();

    load(coded, save(coded));
    assertThat(coded.get(camel, Route.class).pace()).isEqualTo(Pace.FAST);
    coded.restore(snapshot);
    assertThat(coded.get(camel, Route.class).pace()).isEqualTo(Pace.FAST);
  }

  @Test
  void entitiesSpawnedTogetherShareOnlyWhatCannotChange() {
    List<Entity> camels = world.spawnMany(2, new Heading(1, 0), new Route(List.of(), Pace.SLOW));
    world.get(camels.get(0), Route.class).stops().add("well");

    assertThat(world.get(camels.get(0), Heading.class))
        .isSameInstanceAs(world.get(camels.get(1), Heading.class));
    assertThat(world.get(camels.get(1), Route.class).stops()).isEmpty();
    assertBadArgument(() -> world.spawnMany(3, new Vault(7)), "Vault", "spawnEach");
  }

  @Test
  void prefabGivesItsFieldsToTheConstructor() {
    Entity camel =
        prefabs(world, "{\"camel\": {\"components\": {\"Heading\": {\"x\": 1, \"y\": 1}}}}")
            .spawn("camel");

    assertThat(world.get(camel, Heading.class)).isEqualTo(new Heading(1, 1));
  }

  @Test
  void recordInColumnsThatCopiesItsListIsWarnedOfOnce() {
    assertWarnsOnce(
        "ColumnRoute changes or copies 'stops'.*@ByReference",
        () -> {
          Entity camel = world.spawn(new ColumnRoute(List.of("port")));
          world.set(camel, world.variant(ColumnRoute.class, "home").of(new ColumnRoute(List.of())));
        });
  }

  @Test
  void recordInColumnsIsWarnedOfEvenIfItsFirstValuesSurvive() {
    assertWarnsOnce(
        "ColumnHeading changes or copies '[xy]'",
        () -> world.spawnEach(100, i -> new Object[] {new ColumnHeading(1, i)}));
  }

  @Test
  void flattenedClassIsWarnedOfWithItsOwnRemedy() {
    assertWarnsOnce("Doubled.*Remove flatten", () -> world.spawn(new Doubled(1)));
  }

  @Test
  void constructorThatSettlesIsNotWarnedOf() {
    Settled settled = new Settled(12, Float.NaN, -5000, "a b", new ArrayList<>(List.of("c")));

    assertThat(ErrorOutput.of(() -> world.spawn(settled, new Route(List.of(), Pace.SLOW))))
        .isEmpty();
  }

  private static void assertWarnsOnce(String pattern, Runnable work) {
    List<String> warnings = ErrorOutput.of(work);
    assertThat(warnings).hasSize(ErrorOutput.linesPerWarning());
    warnings.forEach(warning -> assertThat(warning).containsMatch(pattern));
  }

  private static <T> Codec<T> oneInt(ToIntFunction<T> pack, IntFunction<T> unpack) {
    return new Codec<>() {
      @Override
      public void write(T value, DataOutput out) throws IOException {
        out.writeInt(pack.applyAsInt(value));
      }

      @Override
      public T read(DataInput in) throws IOException {
        return unpack.apply(in.readInt());
      }
    };
  }
}

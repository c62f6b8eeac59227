package dev.colonnade.tests.hooks;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.colonnade.Commands;
import dev.colonnade.Disabled;
import dev.colonnade.Entity;
import dev.colonnade.LateCommands;
import dev.colonnade.tests.hooks.Components.Bell;
import dev.colonnade.tests.hooks.Components.Body;
import dev.colonnade.tests.hooks.Components.Hooked;
import dev.colonnade.tests.hooks.Components.Label;
import dev.colonnade.tests.hooks.Components.Paint;
import dev.colonnade.tests.hooks.Components.Rang;
import dev.colonnade.tests.hooks.Components.Ringing;
import dev.colonnade.tests.hooks.Components.Socket;
import dev.colonnade.tests.hooks.Components.Trap;
import dev.colonnade.tests.support.Log;
import dev.colonnade.tests.support.WorldTest;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

final class HookPathsTest extends WorldTest<Hooked> {
  HookPathsTest() {
    super(Hooked.class);
  }

  private Entity spawnQuietly(Object... components) {
    Entity entity = world.spawn(components);
    logged();
    return entity;
  }

  private void commands(Consumer<Commands> work) {
    script().commands(work);
    world.play();
  }

  private void late(Consumer<LateCommands> work) {
    script().late(work);
    world.play();
  }

  @Test
  void addFiresOnceOnEveryPath() {
    world.spawn(new Body(1));
    world.set(world.spawn(), new Body(2));
    world.spawnMany(2, new Body(3));
    world.spawnEach(2, i -> new Object[] {new Body(4 + i)});
    commands(commands -> commands.spawn(new Body(6)));
    commands(commands -> commands.set(commands.spawn(), new Body(7)));
    late(late -> late.spawn(new Body(8)));
    world.spawn(new Label("bulk"));
    world.select(Label.class).set(new Body(9));

    assertThat(logged())
        .containsExactlyElementsIn(
            IntStream.of(1, 2, 3, 3, 4, 5, 6, 7, 8, 9).mapToObj(id -> "+body " + id).toList())
        .inOrder();
  }

  @Test
  void removeSeesTheOldValueOnceOnEveryPath() {
    Map<String, Consumer<Entity>> paths = new LinkedHashMap<>();
    paths.put("remove", e -> world.remove(e, Body.class));
    paths.put("despawn", world::despawn);
    paths.put("deferred remove", e -> commands(commands -> commands.remove(e, Body.class)));
    paths.put("deferred despawn", e -> commands(commands -> commands.despawn(e)));
    paths.put("late remove", e -> late(late -> late.remove(e, Body.class)));
    paths.put("late despawn", e -> late(late -> late.despawn(e)));
    paths.put("bulk remove", e -> world.select().remove(Body.class));
    paths.put("bulk despawn", e -> world.select().despawn());
    paths.put(
        "cascade",
        e -> {
          world.setParent(e, world.spawn());
          world.despawn(world.parent(e));
        });
    paths.put(
        "bulk cascade",
        e -> {
          world.setParent(e, world.spawn(new Label("root")));
          world.select(Label.class).despawn();
        });
    paths.put("clear", e -> world.clear());
    paths.put(
        "clear of a disabled entity",
        e -> {
          world.set(e, new Disabled());
          world.clear();
        });
    paths.put(
        "close",
        e -> {
          world.close();
          world.close();
        });

    Log log = world.resource(Log.class);
    paths.forEach(
        (name, path) -> {
          path.accept(spawnQuietly(new Body(7)));
          assertWithMessage(name).that(log.take()).containsExactly("-body 7");
        });
  }

  @Test
  void loadRemovesTheOldAndAddsTheNew() {
    ByteArrayOutputStream saved = new ByteArrayOutputStream();
    Entity entity = spawnQuietly(new Body(1));
    world.save(saved);
    world.set(entity, new Body(2), Trap.onRemove((self, commands) -> commands.spawn(new Body(3))));
    logged();
    world.load(new ByteArrayInputStream(saved.toByteArray()));

    assertThat(logged()).containsExactly("-body 2", "+body 1").inOrder();
  }

  @Test
  void replaceHookSeesTheOldValueAndStandsAlone() {
    Entity entity = spawnQuietly(new Paint(1));
    world.set(entity, new Paint(2));
    commands(commands -> commands.set(entity, new Paint(3)));
    world.select().set(new Paint(4));
    assertThat(logged()).containsExactly("~paint 1", "~paint 2", "~paint 3").inOrder();
  }

  @Test
  void withoutAReplaceHookAnUnequalValueFiresRemoveThenAdd() {
    Entity entity = spawnQuietly(new Body(1));
    world.set(entity, new Body(1));
    world.select().set(new Body(1));
    assertThat(logged()).isEmpty();

    world.set(entity, new Body(2));
    world.select().set(new Body(3));
    assertThat(logged()).containsExactly("-body 1", "+body 2", "-body 2", "+body 3").inOrder();
  }

  @Test
  void replacedObjectIsReleasedButTheSameOneIsNot() {
    Socket old = new Socket();
    Socket fresh = new Socket();
    Entity entity = spawnQuietly(old);
    world.set(entity, old);
    world.set(entity, fresh);
    assertThat(logged()).containsExactly("-socket", old, "+socket", fresh).inOrder();
  }

  @Test
  void commandsFireWhatDirectCallsInOrderWould() {
    Entity entity = world.spawn();
    commands(
        commands -> {
          commands.set(entity, new Body(1));
          commands.set(entity, new Body(2));
          commands.remove(entity, Body.class);
          commands.set(entity, new Paint(1));
          commands.despawn(entity);
        });
    assertThat(logged())
        .containsExactly("+body 1", "-body 1", "+body 2", "-body 2", "+paint 1", "-paint 1")
        .inOrder();
  }

  @Test
  void removingWhatIsAbsentAndMovingFireNothing() {
    Entity entity = spawnQuietly(new Body(1));
    world.remove(entity, Paint.class);
    world.select().remove(Paint.class);
    commands(commands -> commands.remove(entity, Paint.class));
    world.set(entity, new Label("moved"));
    world.select().remove(Label.class);
    world.trim();
    assertThat(logged()).isEmpty();
  }

  @Test
  void settersAndColumnsFireNothing() {
    Entity entity = spawnQuietly(new Body(1), new Paint(1));
    world.edit();
    world.setField(entity, world.component("Body"), "id", world.get(entity, Body.class).id() + 1);
    assertThat(logged()).isEmpty();

    world.despawn(entity);
    assertThat(logged()).containsExactly("-body 4", "-paint 2");
  }

  @Test
  void addRunsAfterTheChangeAndRemoveBeforeIt() {
    List<Boolean> present = new ArrayList<>();
    BiConsumer<Entity, Commands> look =
        (self, commands) ->
            present.add(world.has(self, Trap.class) && world.has(self, Label.class));
    world.despawn(world.spawn(new Trap(look, look), new Label("beside")));
    assertThat(present).containsExactly(true, true);
  }

  @Test
  void hookTakesOtherComponentsLookupsAndWriters() {
    world.spawn(new Bell());
    world.spawn(new Bell(), new Label("brass"), new Body(5));
    logged();
    world.listen();
    assertThat(logged()).containsExactly(new Rang(null, -1), new Rang("brass", 5)).inOrder();
  }

  @Test
  void hookRunsOnItsInstanceWhateverIsDisabled() {
    Ringing ringing = new Ringing();
    Hooked other = open(builder().systems(ringing));
    other.systems().disable(Ringing.class);
    other.spawn(new Bell(), new Disabled());
    assertThat(ringing.rings).isEqualTo(1);
  }

  @Test
  void hookMaySendThroughTheWorld() {
    commands(
        commands -> commands.spawn(Trap.onAdd((self, unused) -> world.send(new Rang("sent", 0)))));
    world.listen();
    assertThat(logged()).containsExactly(new Rang("sent", 0));
  }
}

package dev.colonnade.tests.model;

import static com.google.common.truth.Truth.assertThat;
import static dev.colonnade.tests.support.Refusals.assertBadArgument;
import static dev.colonnade.tests.support.Refusals.assertBadState;

import dev.colonnade.ComponentKey;
import dev.colonnade.Disabled;
import dev.colonnade.Entity;
import dev.colonnade.Selection;
import dev.colonnade.tests.model.Components.Level;
import dev.colonnade.tests.model.Components.Mark;
import dev.colonnade.tests.model.Components.Paint;
import dev.colonnade.tests.model.Components.Painting;
import dev.colonnade.tests.model.Components.Stance;
import dev.colonnade.tests.model.Components.Subject;
import dev.colonnade.tests.model.Components.Token;
import dev.colonnade.tests.support.Script;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/** Applies one random operation at a time to a world and to its model. */
final class Operations {
  private final Subject world;
  private final Model model;
  private final Dice dice;

  Operations(Subject world, Model model, Dice dice) {
    this.world = world;
    this.model = model;
    this.dice = dice;
  }

  void any() {
    switch (dice.random.nextInt(22)) {
      case 0, 1, 2 -> spawn();
      case 3 -> spawnMany(dice.random.nextInt(12), dice.components());
      case 4 -> spawnEach();
      case 5, 6, 7 -> set();
      case 8, 9 -> remove();
      case 10 -> despawn();
      case 11, 12 -> setParent();
      case 13, 14 -> commands();
      case 15 -> lateCommands();
      case 16, 17 -> bulk();
      case 18 -> writeInPlace();
      case 19 -> paint();
      case 20 -> copy();
      default -> tidy();
    }
  }

  void spawnMany(int count, Map<String, Object> components) {
    components.remove("Token");
    world
        .spawnMany(count, dice.arguments(components))
        .forEach(entity -> model.spawn(entity, components));
  }

  private void spawn() {
    Map<String, Object> components = dice.components();
    model.spawn(world.spawn(dice.arguments(components)), components);
  }

  private void spawnEach() {
    List<Map<String, Object>> each =
        Stream.generate(dice::components).limit(dice.random.nextInt(6)).toList();
    List<Entity> spawned = world.spawnEach(each.size(), i -> dice.arguments(each.get(i)));
    for (int i = 0; i < each.size(); i++) {
      model.spawn(spawned.get(i), each.get(i));
    }
  }

  private void copy() {
    Entity entity = dice.entity();
    if (model.isAlive(entity)) {
      expectCopy(entity, world.copy(entity));
    } else {
      assertBadState(() -> world.copy(entity));
    }
  }

  private void expectCopy(Entity original, Entity copy) {
    model.spawn(copy, new HashMap<>(model.entities.get(original)));
    List<Entity> children = world.children(copy);
    assertThat(children).hasSize(model.children(original).size());
    for (int i = 0; i < children.size(); i++) {
      expectCopy(model.children(original).get(i), children.get(i));
      model.setParent(children.get(i), copy);
    }
  }

  private void set() {
    Entity entity = dice.entity();
    Map<String, Object> components = dice.components();
    if (model.isAlive(entity)) {
      world.set(entity, dice.arguments(components));
      model.set(entity, components);
    } else {
      assertBadState(() -> world.set(entity, dice.arguments(components)));
    }
  }

  private void remove() {
    Entity entity = dice.entity();
    if (dice.oneIn(6)) {
      long had = Model.STANCES.stream().filter(name -> model.remove(entity, name)).count();
      assertThat(world.remove(entity, Stance.class)).isEqualTo(had == 1);
    } else {
      ComponentKey<?> key = dice.key();
      assertThat(world.remove(entity, key)).isEqualTo(model.remove(entity, key.name()));
    }
  }

  private void despawn() {
    Entity entity = dice.entity();
    assertThat(world.despawn(entity)).isEqualTo(model.despawn(entity));
  }

  private void setParent() {
    Entity child = dice.entity();
    Entity parent = dice.oneIn(6) ? Entity.NONE : dice.entity();
    if (!areAlive(child, parent)) {
      assertBadState(() -> world.setParent(child, parent));
    } else if (model.wouldCycle(child, parent)) {
      assertBadArgument(() -> world.setParent(child, parent));
    } else {
      reparent(child, parent, world::setParent);
    }
  }

  private boolean areAlive(Entity child, Entity parent) {
    return model.isAlive(child) && (parent.isNone() || model.isAlive(parent));
  }

  /** Makes the call, unless it would be refused or would attach a child where it is already. */
  private void reparent(Entity child, Entity parent, BiConsumer<Entity, Entity> call) {
    if (!areAlive(child, parent)) {
      call.accept(child, parent);
    } else if (!model.wouldCycle(child, parent) && !model.parent(child).equals(parent)) {
      call.accept(child, parent);
      model.setParent(child, parent);
    }
  }

  /** The model takes each command at once, which is what applying them in order must come to. */
  private void commands() {
    world
        .resource(Script.class)
        .commands(
            commands -> {
              Set<Entity> queued = new HashSet<>();
              Set<Entity> cascaded = new HashSet<>();
              for (int i = dice.random.nextInt(12); i > 0; i--) {
                Entity entity = dice.entity();
                switch (dice.random.nextInt(6)) {
                  case 0 -> {
                    Map<String, Object> components = dice.components();
                    model.spawn(commands.spawn(dice.arguments(components)), components);
                  }
                  case 1 -> {
                    boolean available = model.isAlive(entity) || cascaded.contains(entity);
                    assertThat(commands.despawn(entity)).isEqualTo(available && queued.add(entity));
                    addDescendants(entity, cascaded);
                    model.despawn(entity);
                  }
                  default -> edit(entity, commands::set, commands::remove, commands::setParent);
                }
              }
            });
    world.play();
  }

  private void addDescendants(Entity entity, Set<Entity> found) {
    for (Entity child : model.children(entity)) {
      found.add(child);
      addDescendants(child, found);
    }
  }

  private void lateCommands() {
    Map<String, Object> newcomer = dice.components();
    world
        .resource(Script.class)
        .late(
            late -> {
              for (int i = dice.random.nextInt(12); i > 0; i--) {
                Entity entity = dice.entity();
                if (dice.oneIn(6)) {
                  late.despawn(entity);
                  model.despawn(entity);
                } else {
                  edit(entity, late::set, late::remove, late::setParent);
                }
              }
              newcomer.put("Mark", new Mark());
              newcomer.remove("Disabled");
              late.spawn(dice.arguments(newcomer));
            });
    world.play();

    List<Entity> unknown =
        world.select(Mark.class).stream().filter(entity -> !model.isAlive(entity)).toList();
    assertThat(unknown).hasSize(1);
    model.spawn(unknown.get(0), newcomer);
  }

  private void edit(
      Entity entity,
      BiConsumer<Entity, Object[]> set,
      BiConsumer<Entity, ComponentKey<?>> remove,
      BiConsumer<Entity, Entity> setParent) {
    switch (dice.random.nextInt(5)) {
      case 0 -> reparent(entity, dice.entity(), setParent);
      case 1, 2 -> {
        ComponentKey<?> key = dice.key();
        remove.accept(entity, key);
        model.remove(entity, key.name());
      }
      default -> {
        Map<String, Object> components = dice.components();
        set.accept(entity, dice.arguments(components));
        model.set(entity, components);
      }
    }
  }

  private void bulk() {
    ComponentKey<?> with = dice.oneIn(2) ? world.component("Level") : dice.key();
    ComponentKey<?> without = dice.key();
    Selection selection = world.select().with(with).without(without);
    List<Entity> selected =
        model.matching(
            names ->
                names.contains(with.name())
                    && !names.contains(without.name())
                    && (with.type() == Disabled.class || !names.contains("Disabled")));
    Comparison.assertSameElements("selection", selection.stream().toList(), selected);

    ComponentKey<?> key = dice.key();
    if (dice.oneIn(8)) {
      assertThat(selection.despawn()).isEqualTo(selected.size());
      selected.forEach(model::despawn);
    } else if (dice.oneIn(2) || key.type() == Token.class) {
      assertThat(selection.remove(key))
          .isEqualTo(selected.stream().filter(entity -> model.remove(entity, key.name())).count());
    } else {
      Map<String, Object> component = Map.of(key.name(), dice.value(key.name()));
      assertThat(selection.set(dice.arguments(component)[0])).isEqualTo(selected.size());
      selected.forEach(entity -> model.set(entity, component));
    }
  }

  private void writeInPlace() {
    Entity entity = dice.entity();
    if (model.find(entity, "Level") != null) {
      world.lookup(MutableLevel.class).get(entity).value(1);
      model.set(entity, Map.of("Level", new Level(1)));
    }
    raise();
  }

  void raise() {
    world.raise();
    for (Entity marked : enabledWith("Mark")) {
      if (model.find(marked, "Flag") == null
          && model.find(marked, "Level") instanceof Level level
          && level.value() % 2 != 0) {
        model.set(marked, Map.of("Level", new Level(level.value() + 2)));
      }
    }
  }

  private void paint() {
    world.paint();
    List<Entity> painted = enabledWith("Paint");
    for (Entity entity : enabledWith("Level")) {
      if (entity.index() % Painting.SPACING == 0) {
        Level level = (Level) model.find(entity, "Level");
        model.set(entity, Map.of("Paint", new Paint((byte) level.value())));
      }
    }
    painted.stream()
        .filter(entity -> entity.index() % 2 == 0)
        .forEach(entity -> model.remove(entity, "Paint"));
  }

  private List<Entity> enabledWith(String name) {
    return model.matching(names -> names.contains(name) && !names.contains("Disabled"));
  }

  private void tidy() {
    if (dice.oneIn(10)) {
      world.clear();
      List.copyOf(model.entities.keySet()).forEach(model::despawn);
    } else {
      world.trim();
    }
  }
}

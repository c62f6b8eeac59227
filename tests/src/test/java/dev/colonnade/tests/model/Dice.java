package dev.colonnade.tests.model;

import dev.colonnade.ComponentKey;
import dev.colonnade.Disabled;
import dev.colonnade.Entity;
import dev.colonnade.Struct;
import dev.colonnade.World;
import dev.colonnade.tests.model.Components.Angry;
import dev.colonnade.tests.model.Components.Body;
import dev.colonnade.tests.model.Components.Calm;
import dev.colonnade.tests.model.Components.Charge;
import dev.colonnade.tests.model.Components.Curse;
import dev.colonnade.tests.model.Components.Flag;
import dev.colonnade.tests.model.Components.Guarding;
import dev.colonnade.tests.model.Components.Level;
import dev.colonnade.tests.model.Components.Mark;
import dev.colonnade.tests.model.Components.Paint;
import dev.colonnade.tests.model.Components.Resting;
import dev.colonnade.tests.model.Components.Running;
import dev.colonnade.tests.model.Components.Token;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;

/** Draws random entities and components for one world. */
final class Dice {
  private static final Set<String> SPARSE =
      Set.of("Charge", "Charge#spare", "Curse", "Flag", "Angry", "Calm");

  final Random random;
  final List<ComponentKey<?>> keys;

  private final World world;
  private final Model model;
  private final ComponentKey<Struct> mana;

  /** Draws sparse components too if {@code sparse} is true. */
  Dice(long seed, boolean sparse, World world, Model model) {
    this.random = new Random(seed);
    this.world = world;
    this.model = model;
    world.variant(Level.class, "spare");
    world.variant(Charge.class, "spare");
    mana = world.define("Mana").doubleField("value").build();
    keys =
        world.components().stream().filter(key -> sparse || !SPARSE.contains(key.name())).toList();
  }

  boolean oneIn(int chances) {
    return random.nextInt(chances) == 0;
  }

  /** Often a recent entity, so that operations meet; now and then a dead one. */
  Entity entity() {
    Entity entity = Entity.NONE;
    int count = model.issued.size();
    for (int attempt = 0; attempt < 4 && count > 0 && !model.isAlive(entity); attempt++) {
      entity = model.issued.get(count - 1 - random.nextInt(oneIn(2) ? count : Math.min(count, 12)));
    }
    return entity;
  }

  ComponentKey<?> key() {
    return keys.get(random.nextInt(keys.size()));
  }

  /** From a small range, so that a value often replaces an equal one. */
  Object value(String name) {
    int number = random.nextInt(4);
    return switch (name) {
      case "Level", "Level#spare" -> new Level(number);
      case "Body" -> new Body(number, "body " + number);
      case "Paint" -> new Paint((byte) number);
      case "Mark" -> new Mark();
      case "Token" -> new Token();
      case "Guarding" -> new Guarding((short) number);
      case "Resting" -> new Resting();
      case "Running" -> number < 2 ? Running.AWAY : Running.HOME;
      case "Charge", "Charge#spare" -> new Charge(number);
      case "Curse" -> new Curse("curse " + number);
      case "Flag" -> new Flag();
      case "Angry" -> new Angry((short) number);
      case "Calm" -> number < 2 ? Calm.QUITE : Calm.VERY;
      case "Disabled" -> new Disabled();
      case "Mana" -> mana.create(Map.of("value", number));
      default -> throw new AssertionError(name);
    };
  }

  /** Components that one call accepts. */
  Map<String, Object> components() {
    Map<String, Object> components = new LinkedHashMap<>();
    for (int i = random.nextInt(4); i > 0; i--) {
      String name = oneIn(4) ? "Level" : key().name();
      components.keySet().removeAll(Model.familyOf(name));
      components.put(name, value(name));
    }
    return components;
  }

  /** The components as a call takes them. */
  Object[] arguments(Map<String, Object> components) {
    return components.entrySet().stream()
        .map(entry -> argument(world.component(entry.getKey()), entry.getValue()))
        .toArray();
  }

  private static <T> Object argument(ComponentKey<T> key, Object value) {
    return key.name().equals(key.type().getSimpleName()) ? value : key.of(key.type().cast(value));
  }
}

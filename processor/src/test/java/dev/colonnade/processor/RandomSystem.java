package dev.colonnade.processor;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A system drawn at random, both as source text and as plain facts about what it touches. An entity
 * is a set of component names, so what filters allow can be found by trying every entity.
 */
final class RandomSystem {
  /** The types that the systems use. {@code Sprite} and {@code Flee} are mutable objects. */
  static final String TYPES =
      """
      @Component record A(int n) {}
      @Component record B(int n) {}
      @Component record Tag() {}
      @Component static class Sprite {}
      @Exclusive interface State {}
      @Component record Idle(int n) implements State {}
      @Component static class Flee implements State {}
      @Resource static class Score {}
      @Resource record Rules(int n) {}
      @Event record Hit() {}
      @Event record Miss() {}
      """;

  private static final List<String> VALUES = List.of("A", "B", "Idle");
  private static final List<String> OBJECTS = List.of("Sprite", "Flee");
  private static final List<String> NAMES =
      List.of("A", "B", "Tag", "Sprite", "State", "Idle", "Flee", "Disabled");
  private static final Set<Set<String>> ALL_ENTITIES = allEntities();

  /** A read or write of a component on any of some entities. */
  record Touch(String component, boolean writes, Set<Set<String>> entities) {}

  final List<Touch> touches = new ArrayList<>();
  final Set<String> watched = new HashSet<>();
  final Set<String> sharedReads = new HashSet<>();
  final Set<String> sharedWrites = new HashSet<>();
  boolean takesCommands;
  boolean takesWorld;
  boolean mainThread;
  boolean usesEvents;

  private final Random random;
  private final String name;
  private final StringBuilder source = new StringBuilder();
  private final List<String> parameters = new ArrayList<>();

  RandomSystem(Random random, String name) {
    this.random = random;
    this.name = name;
    takesWorld = oneIn(40);
    String annotations = takesWorld ? "@Once" : "@ForEach " + drawTerms(parameters);
    if (takesWorld) {
      parameters.add("World");
    } else if (oneIn(10)) {
      String parent = pick(NAMES);
      boolean readOnly = oneIn(3);
      Use use = new Use(parent, readOnly ? "@Read " : "", parent, false, readOnly);
      parameters.add("@FromParent " + use.annotations + use.type);
      touch(use, ALL_ENTITIES);
    }
    drawReach();
    drawShared();
    mainThread = oneIn(8);
    boolean isStatic = !oneIn(8);
    if (!isStatic) {
      sharedWrites.add("this");
    }
    if (oneIn(12)) {
      annotations += " @RunIf(\"" + name + "If\")";
      source
          .append("static boolean ")
          .append(name)
          .append("If(@Read Score score) { return true; }\n");
      sharedReads.add("Score");
    }
    source.append(
        annotations
            + (mainThread ? " @MainThread" : "")
            + (isStatic ? " static" : "")
            + " void "
            + name
            + declare(parameters)
            + " {}\n");
  }

  String source() {
    return source.toString();
  }

  private void drawReach() {
    if (oneIn(8)) {
      Use use = drawUse();
      parameters.add(use.annotations + "Lookup<" + use.type + ">");
      touch(use, ALL_ENTITIES);
    }
    if (oneIn(6)) {
      List<String> fields = new ArrayList<>();
      source.append("@Row " + drawTerms(fields) + " record Row" + name + declare(fields) + " {}\n");
      parameters.add("Query<Row" + name + ">");
    }
  }

  private void drawShared() {
    takesCommands = oneIn(25);
    parameters.add(takesCommands ? "Commands" : pick(List.of("LateCommands", "Time", "Rules")));
    if (oneIn(4)) {
      boolean writes = oneIn(2);
      boolean named = oneIn(3);
      parameters.add((writes ? "" : "@Read ") + (named ? "@Resource(\"best\") " : "") + "Score");
      (writes ? sharedWrites : sharedReads).add(named ? "best" : "Score");
    }
    usesEvents = oneIn(4);
    if (usesEvents) {
      boolean writes = oneIn(2);
      String event = pick(List.of("Hit", "Miss"));
      parameters.add((writes ? "EventWriter<" : "EventReader<") + event + ">");
      (writes ? sharedWrites : sharedReads).add(event);
    }
  }

  /** Draws components and filters that some entity matches. Returns the filters as annotations. */
  private String drawTerms(List<String> variables) {
    while (true) {
      Map<String, Use> uses = new LinkedHashMap<>();
      Stream.generate(this::drawUse)
          .limit(1 + random.nextInt(2))
          .forEach(use -> uses.put(use.component, use));
      List<String> optional = uses.keySet().stream().filter(component -> oneIn(4)).toList();
      List<String> with = draw(2, 1);
      List<String> without = draw(2, 2);
      List<String> anyOf = draw(4, 2);
      List<String> changed = draw(16, 1);

      List<String> required = new ArrayList<>(uses.keySet());
      required.removeAll(optional);
      required.addAll(with);
      required.addAll(changed);
      boolean seesDisabled =
          Stream.of(required, optional, anyOf).anyMatch(named -> named.contains("Disabled"));
      Set<Set<String>> entities =
          ALL_ENTITIES.stream()
              .filter(
                  entity -> entity.containsAll(required) && Collections.disjoint(entity, without))
              .filter(entity -> anyOf.isEmpty() || !Collections.disjoint(entity, anyOf))
              .filter(entity -> seesDisabled || !entity.contains("Disabled"))
              .collect(Collectors.toSet());
      if (!entities.isEmpty()) {
        for (Use use : uses.values()) {
          variables.add(
              (optional.contains(use.component) ? "@Maybe " : "") + use.annotations + use.type);
          touch(use, entities);
        }
        for (String member :
            changed.stream().flatMap(component -> membersOf(component).stream()).toList()) {
          watched.add(member);
          touches.add(new Touch(member, false, entities));
        }
        return filter("With", with)
            + filter("Without", without)
            + filter("AnyOf", anyOf)
            + filter(oneIn(2) ? "Changed" : "Added", changed);
      }
    }
  }

  private record Use(
      String component, String annotations, String type, boolean mutableView, boolean readOnly) {}

  private Use drawUse() {
    if (oneIn(10)) {
      return new Use("A#v", "@Variant(\"v\") ", "MutableA", true, false);
    }
    String component = pick(NAMES);
    if (VALUES.contains(component) && !oneIn(3)) {
      return new Use(component, "", "Mutable" + component, true, false);
    }
    boolean readOnly = oneIn(3);
    return new Use(component, readOnly ? "@Read " : "", component, false, readOnly);
  }

  private void touch(Use use, Set<Set<String>> entities) {
    for (String member : membersOf(use.component)) {
      touches.add(
          new Touch(
              member, use.mutableView || (OBJECTS.contains(member) && !use.readOnly), entities));
    }
  }

  private static List<String> membersOf(String component) {
    return component.equals("State") ? List.of("Idle", "Flee") : List.of(component);
  }

  /**
   * Every set of components. The family is open, so it may also have a member that no system names.
   */
  private static Set<Set<String>> allEntities() {
    Set<Set<String>> entities =
        new HashSet<>(
            List.of(Set.of(), Set.of("State"), Set.of("State", "Idle"), Set.of("State", "Flee")));
    for (String component : List.of("A", "A#v", "B", "Tag", "Sprite", "Disabled")) {
      for (Set<String> entity : List.copyOf(entities)) {
        entities.add(
            Stream.concat(entity.stream(), Stream.of(component)).collect(Collectors.toSet()));
      }
    }
    return entities;
  }

  private static String filter(String annotation, List<String> components) {
    return components.isEmpty()
        ? ""
        : components.stream()
            .map(component -> component + ".class")
            .collect(Collectors.joining(", ", "@" + annotation + "({", "}) "));
  }

  private static String declare(List<String> types) {
    return IntStream.range(0, types.size())
        .mapToObj(i -> types.get(i) + " p" + i)
        .collect(Collectors.joining(", ", "(", ")"));
  }

  private List<String> draw(int odds, int count) {
    return oneIn(odds) ? Stream.generate(() -> pick(NAMES)).limit(count).toList() : List.of();
  }

  private String pick(List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private boolean oneIn(int odds) {
    return random.nextInt(odds) == 0;
  }
}

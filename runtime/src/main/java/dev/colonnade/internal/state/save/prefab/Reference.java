package dev.colonnade.internal.state.save.prefab;

import dev.colonnade.internal.state.save.json.JsonNode;
import dev.colonnade.internal.state.save.model.Refusal;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/** The way from one entity of a prefab to another: to the root, or else up and then down. */
final class Reference extends Recipe {
  static final String MARK = "@";
  static final String PARENT = "parent";
  static final String ROOT = "root";

  private static final String SEPARATOR = "/";

  final String file;
  final JsonNode node;
  final boolean isRoot;

  /** How many times it goes to a parent. */
  final int ups;

  /** The children that it then goes to. */
  final List<String> names;

  /** Reads text that starts with {@link #MARK}. */
  Reference(String file, JsonNode node) {
    super(node.line(), List.of());
    this.file = file;
    this.node = node;
    List<String> steps = Arrays.asList(node.text().substring(MARK.length()).split(SEPARATOR, -1));
    isRoot = steps.equals(List.of(ROOT));
    int up = 0;
    while (up < steps.size() && steps.get(up).equals(PARENT)) {
      up++;
    }
    ups = up;
    names = isRoot ? List.of() : steps.subList(ups, steps.size());
    if (!names.stream().allMatch(Reference::isChildName)) {
      throw node.refuse(
          Refusal.quote(node.text())
              + " is not a reference. Write \"@root\" alone, or a path that goes up before it goes"
              + " down, like \"@sword/gem\" or \"@parent/shield\".");
    }
  }

  static void checkChildName(String name, JsonNode child) {
    if (!isChildName(name)) {
      throw child.refuse(
          "A child cannot be named "
              + Refusal.quote(name)
              + ". Choose a name that is not empty, 'parent' or 'root', has no '/', and does not"
              + " start with '@'.");
    }
  }

  @Override
  boolean refers() {
    return true;
  }

  @Override
  void forEachReference(Consumer<Reference> action) {
    action.accept(this);
  }

  private static boolean isChildName(String name) {
    return !(name.isEmpty()
        || name.equals(PARENT)
        || name.equals(ROOT)
        || name.contains(SEPARATOR)
        || name.startsWith(MARK));
  }
}

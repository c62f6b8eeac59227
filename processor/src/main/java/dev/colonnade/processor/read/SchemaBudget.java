package dev.colonnade.processor.read;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import javax.lang.model.type.DeclaredType;

/**
 * Bounds the description of one component, resource or event. Its fields may reach a whole library,
 * or a generic type that stands for endlessly many, and the description must fit in one class file.
 */
final class SchemaBudget {
  private static final int MAX_MEMBERS = 2_500;
  private static final int MAX_MEMBERS_OF_ONE_TYPE = 1_000;
  private static final int MAX_DEPTH = 128;
  private static final int MAX_TYPE_SIZE = 64;
  private static final int MAX_SELF_NESTING = 4;

  private final Deque<DeclaredType> open = new ArrayDeque<>();
  private int spent;

  /** Why a type with so many fields or members cannot be described, in words that follow "it". */
  Optional<String> whyNot(DeclaredType type, int members) {
    long size = Mirrors.sizeOf(type);
    long shorterUses =
        open.stream()
            .filter(
                outer -> outer.asElement().equals(type.asElement()) && Mirrors.sizeOf(outer) < size)
            .count();
    if (shorterUses >= MAX_SELF_NESTING || size > MAX_TYPE_SIZE) {
      return Optional.of("has type arguments that are too long, or that grow without end");
    } else if (members > MAX_MEMBERS_OF_ONE_TYPE) {
      return Optional.of("has more than " + MAX_MEMBERS_OF_ONE_TYPE + " fields or members");
    } else if (spent + members > MAX_MEMBERS) {
      return Optional.of("is past the " + MAX_MEMBERS + " fields that one type may reach");
    }
    return open.size() >= MAX_DEPTH
        ? Optional.of("lies inside " + MAX_DEPTH + " other types")
        : Optional.empty();
  }

  void enter(DeclaredType type, int members) {
    open.push(type);
    spent += Math.max(members, 1);
  }

  void leave() {
    open.pop();
  }
}
